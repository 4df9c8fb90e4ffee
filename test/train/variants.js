// The labelled pages are long and full of furniture. Cut down, they also teach short articles and bare pages.
import { structureOf } from './pages.js';
import { product } from './product.js';
import { randomNumbers } from './random.js';

/** How much a variant counts beside its page. */
const WEIGHT = 0.3;
const MOST_BLOCKS_LEFT = 8;
/** The hash of no common word. */
const NO_WORD = 0;

/** Keeps the main text up to some length, and all the clutter. */
function shortened({ structure, targets }, random) {
  let left = 30 + 1300 * random() ** 2;
  return structure.blocks.map(({ length }, index) => {
    if (targets[index] < 0.5 || index === structure.headline.first) return true;
    left -= length;
    return left + length > 0;
  });
}

/** Drops some of the regions that hold no main text, and cuts the others short. */
function bared({ structure, targets }, kept, random) {
  const wanted = product.Sums.of(targets, (target, index) =>
    Number(target >= 0.5 || index === structure.headline.first),
  );
  const share = random();
  for (const region of structure.regions) {
    const isOutermost = wanted.over(region) === 0 && wanted.over(region.parent) > 0;
    if (!isOutermost) continue;
    const left = random() > share ? 0 : Math.floor(1 + MOST_BLOCKS_LEFT * random());
    kept.fill(false, region.first + left, region.end);
  }
}

/** One variant of each page that has a label for every block. */
export function variantsOf(pages) {
  const random = randomNumbers();
  return pages.flatMap((page) => {
    if (page.label.with || page.set === 'small' || !page.targets.some((target) => target >= 0.5)) return [];
    const isShort = random() < 0.5;
    const kept = isShort ? shortened(page, random) : page.targets.map(() => true);
    if (!isShort || random() < 0.6) bared(page, kept, random);
    const structure = structureOf({ ...page.loaded, clutter: product.clutterOf(page.structure.survey, kept) });
    const [targets, weights] = [page.targets, page.weights].map((all) => all.filter((_, index) => kept[index]));
    if (structure?.blocks.length !== targets.length) return [];
    // Half of them stand for the languages whose words have no weights.
    if (random() < 0.5) structure.survey.words.fill(NO_WORD);
    const main = weights.reduce((sum, weight, index) => sum + weight * (0.1 + 0.9 * targets[index]), 0.02);
    const scaled = weights.map((weight) => WEIGHT * Math.min(0.3, weight / main));
    return [{ ...page, isVariant: true, structure, targets, weights: scaled }];
  });
}
