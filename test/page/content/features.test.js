import { loadPage } from '../../../src/api/load-page.js';
import { readTextOptions } from '../../../src/core/options/rules.js';
import { explainBlocks } from '../../../src/page/content/explain.js';
import { Features } from '../../../src/page/content/features.js';
import { FirstScores, SLOTS } from '../../../src/page/content/first-scores.js';
import { Structure } from '../../../src/page/content/structure.js';
import { surveyOf } from '../../../src/page/content/survey.js';
import { Traits } from '../../../src/page/content/traits.js';
import { htmlOf } from './pages.js';
import { WHOLE_PAGES } from './whole-pages.js';

const GROUPS = ['page', 'wording', 'markup', 'toHeadline', 'toCore', 'series', 'neighbours', 'region'];
/** Not the model's, so that only a change of features changes the snapshot. */
const WEIGHTS = Int8Array.from({ length: SLOTS }, (_, slot) => (slot % 23) - 11);

/** For each feature that a method adds, its sum over all the blocks of all the pages. */
function sumsOf(group) {
  const sums = [];
  class Summing extends Features {
    [group](...parts) {
      const start = this.size;
      super[group](...parts);
      this.row.subarray(start, this.size).forEach((value, at) => {
        sums[at] = (sums[at] ?? 0) + value;
      });
    }
  }
  for (const marked of Object.values(WHOLE_PAGES)) {
    const structure = new Structure(surveyOf(loadPage(htmlOf(marked), readTextOptions())));
    const features = new Summing(structure, new FirstScores(structure, WEIGHTS));
    for (const block of structure.blocks) features.describe(block);
  }
  return sums.map((sum) => sum.toFixed(2)).join(' ');
}

test.each(GROUPS)('the features of %s are those that the model was trained on', (group) => {
  expect(sumsOf(group)).toMatchSnapshot();
});

test('the traits are those that the model was trained on', () => {
  const sums = Object.values(WHOLE_PAGES).map((marked) => {
    const structure = new Structure(surveyOf(loadPage(htmlOf(marked), readTextOptions())));
    const traits = new Traits(structure);
    const slots = structure.regions.flatMap((region) => traits.slots.slice(0, traits.read(region)));
    return slots.reduce((sum, slot) => sum + slot);
  });
  expect(sums.join(' ')).toMatchSnapshot();
});

test.each(Object.entries(WHOLE_PAGES))('the model scores %s as it did', (_, marked) => {
  const settings = readTextOptions();
  const blocks = explainBlocks(loadPage(htmlOf(marked), settings), settings);
  expect(blocks.map(({ score }) => score.toFixed(2)).join(' ')).toMatchSnapshot();
});
