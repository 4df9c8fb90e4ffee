import { lossesOf } from './losses.js';
import { optionsFor, SETS } from './pages.js';
import { product } from './product.js';
import { faultsInManual, MEASURES, mean, sharesOfThread } from './scores.js';

const FEWEST_WORDS = 30;

function groupsOf(pages) {
  return SETS.flatMap((set) => {
    const ofSet = pages.filter((page) => page.set === set);
    const types = [...new Set(ofSet.flatMap(({ label }) => label.type ?? []))].sort();
    const ofType = (type) => ofSet.filter(({ label }) => label.type === type);
    return [
      { name: set, set, pages: ofSet },
      ...types.map((type) => ({ name: `- ${type}`, set, pages: ofType(type) })),
    ];
  }).filter((group) => group.pages.length > 0);
}

function printTable(header, rows) {
  for (const cells of [header, header.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}

/** What the product gives for a page with these scores. */
function resultOf({ label, loaded, settings, structure, scores }, favor) {
  if (!scores) return { label, text: '', confidence: 0 };
  const { kept, confidence } = product.decide(structure, scores, favor);
  const clutter = product.clutterOf(structure.survey, kept);
  return { label, confidence, text: product.layOut({ ...loaded, clutter }, settings).text };
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const textOf = ({ html, set }, exclude) => product.toText(html, { ...optionsFor(set), exclude });

/** Each figure is a mean over the manuals. Pages of under 30 words are left out. */
function printManuals(pages) {
  const byManual = new Map(pages.map(({ site }) => [site, []]));
  for (const page of pages) {
    const { navigation, free = navigation } = page.label;
    const [must, may] = [textOf(page, [navigation, free]), textOf(page, navigation)];
    if (must.split(/\s+/).length < FEWEST_WORDS) continue;
    const { lost, extra } = faultsInManual({ must, may }, resultOf(page, 'balance').text);
    byManual.get(page.site).push([lost.length + extra.length === 0, lost.length > 0, extra.length > 0]);
  }
  const manuals = [...byManual.values()].filter((rows) => rows.length > 0);
  const shares = [0, 1, 2].map((at) => percent(mean(manuals.map((rows) => mean(rows.map((row) => row[at]))))));
  printTable(['Manuals', 'Pages right', 'Lose text', 'Keep navigation'], [[manuals.length, ...shares]]);
}

function printThreads(pages) {
  const rows = pages.map((page) => sharesOfThread(page.label.posts, textOf(page), resultOf(page, 'balance').text));
  const shares = [0, 1, 2, 3].map((at) => percent(mean(rows.map((row) => row[at]).filter(Number.isFinite))));
  printTable(['Threads', 'Posts kept', 'Authors', 'Dates', 'Words that belong to posts'], [[rows.length, ...shares]]);
}

/** Prints Markdown tables. Each page has `scores` from a model that has not seen its site. */
export async function printFigures(title, allPages, peers) {
  const pages = allPages.filter(({ set }) => SETS.includes(set));
  const favors = ['balance', 'recall', 'precision'];
  const results = new Map();
  for (const page of pages) {
    results.set(
      page,
      favors.map((favor) => resultOf(page, favor)),
    );
    for (const peer of Object.values(peers)) results.get(page).push({ text: await peer(page) });
  }
  console.log(`${title}: F1 / precision / recall\n`);
  const names = [...favors, ...Object.keys(peers)];
  const rows = groupsOf(pages).map((group) => {
    const pairsOf = (column) => group.pages.map((page) => [page.label, results.get(page)[column].text]);
    const figures = names.map((_, column) => MEASURES[group.set](pairsOf(column)));
    return [group.name, group.pages.length, ...figures.map((each) => each.map((one) => one.toFixed(3)).join(' / '))];
  });
  printTable(['Set', 'Pages', ...names], rows);

  const wcxb = pages.filter(({ set }) => set === 'wcxb');
  const wholes = wcxb.map(({ html, set }) => product.extract(html, optionsFor(set)));
  const losses = favors.map((_, column) =>
    lossesOf(wcxb.map((page, at) => ({ ...results.get(page)[column], whole: wholes[at] }))),
  );
  const show = ({ count, of }) => `${count} of ${of}, ${((100 * count) / of).toFixed(1)}%`;
  printTable(
    ['On WCXB', ...favors],
    losses[0].map(({ name }, row) => [name, ...losses.map((each) => show(each[row]))]),
  );
  printManuals(allPages.filter(({ set }) => set === 'manuals'));
  printThreads(allPages.filter(({ set }) => set === 'threads'));
}
