// Other extractors, with their defaults. Both give HTML, which is turned into text with the options that we get.
import { Readability } from '@mozilla/readability';
import { Defuddle } from 'defuddle/node';
import { parseHTML } from 'linkedom';
import { optionsFor } from './pages.js';
import { product } from './product.js';

/** A page on which a peer throws counts as empty. */
function peer(mainHtml) {
  return async ({ html, label, set }) => {
    const url = URL.canParse(label.url) ? label.url : undefined;
    const article = await mainHtml(parseHTML(html).document, url).catch(() => null);
    return product.toText(article?.content ?? '', optionsFor(set));
  };
}

export const PEERS = {
  Readability: peer(async (document) => new Readability(document).parse()),
  // Without useAsync, it would ask some sites' servers for their content.
  defuddle: peer((document, url) => Defuddle(document, url, { useAsync: false })),
};
