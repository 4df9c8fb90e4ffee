import { invalidInput, PlaintreeError } from '../core/errors.js';
import { readTextOptions } from '../core/options/rules.js';
import { parse, styledPage } from '../core/styled-page.js';
import { learnFrom } from '../page/site/learn.js';
import { FEWEST_PAGES } from '../page/site/repeats.js';
import { hashOf, type Sketch, sketchOf } from '../page/site/sketch.js';

/** Ordinary options, as plain JSON, for any function that reads a page of the site. */
export interface SiteOptions {
  /** Its menus, breadcrumbs, banners and footers. */
  exclude: string[];
  /** Its titles, where a page read alone would not show them as its heading. */
  rules: { selector: string; as: 'h1' }[];
}

/** Compares some pages of one site, and gives the options that leave out what surrounds their text. About 30 are enough. */
export function learnSite(pages: Iterable<string>): SiteOptions {
  if (typeof pages !== 'object' || typeof pages?.[Symbol.iterator] !== 'function') {
    throw invalidInput('The pages must be an array or another iterable of HTML strings.');
  }
  const settings = readTextOptions(undefined);
  const byText = new Map<number, { sketch: Sketch; source: number }>();
  for (const html of pages) {
    const sketch = sketchOf(styledPage(parse(html, settings, {}), settings));
    const [text, source] = [hashOf(sketch.runs.map(({ key }) => key).join()), hashOf(html)];
    // Copies may differ in their markup. The same one stands for them all, whichever comes first.
    if (source <= (byText.get(text)?.source ?? source)) byText.set(text, { sketch, source });
  }
  if (byText.size < FEWEST_PAGES) {
    throw new PlaintreeError(
      'TOO_FEW_PAGES',
      `Learning a site takes at least ${FEWEST_PAGES} different pages, and it got ${byText.size}. Give it more, or use content: 'main'.`,
    );
  }
  const { furniture, title } = learnFrom(Array.from(byText.values(), ({ sketch }) => sketch));
  return { exclude: furniture, rules: title === undefined ? [] : [{ selector: title, as: 'h1' }] };
}
