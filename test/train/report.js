import { SETS } from './pages.js';

function groupsOf(pages) {
  return SETS.flatMap((set) => {
    const ofSet = pages.filter((page) => page.set === set);
    const types = [...new Set(ofSet.flatMap(({ label }) => label.type ?? []))].sort();
    const ofType = (type) => ofSet.filter(({ label }) => label.type === type);
    return [
      { name: set, set, pages: ofSet },
      ...types.map((type) => ({ name: `- ${type}`, set, pages: ofType(type) })),
    ];
  });
}

/** Prints F1, precision and recall of each extractor, as Markdown tables. */
export async function printFigures(allPages, extractors, measures) {
  const names = Object.keys(extractors);
  const texts = new Map();
  for (const page of allPages.filter(({ set }) => SETS.includes(set))) {
    texts.set(page, []);
    for (const name of names) texts.get(page).push(await extractors[name](page));
  }
  for (const [title, isSetAside] of [
    ['Cross-validated by site', false],
    ['Sites set aside', true],
  ]) {
    console.log(`\n${title}: F1 / precision / recall\n`);
    console.log(`| Set | Pages | ${names.join(' | ')} |\n|${' --- |'.repeat(names.length + 2)}`);
    for (const { name, set, pages } of groupsOf(allPages.filter((page) => page.isSetAside === isSetAside))) {
      const cells = names.map((_, at) => {
        const figures = measures[set](pages.map((page) => [page.label, { text: texts.get(page)[at] }]));
        return figures.map((figure) => figure.toFixed(3)).join(' / ');
      });
      console.log(`| ${name} | ${pages.length} | ${cells.join(' | ')} |`);
    }
  }
}
