// Reads the labelled pages, and deals their sites into folds.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readManuals } from './manuals.js';
import { product } from './product.js';

export const SETS = ['wcxb', 'trafilatura', 'scrapinghub'];
const FOLDS = 10;
/** The sites of these folds play no part in choosing features, rules or settings. */
const SET_ASIDE = [0, 5];

/** The name that a site has under any subdomain and country, so that none of its pages is in another fold. */
function siteOf({ url, name }) {
  if (!URL.canParse(url)) return name;
  return new URL(url).hostname
    .replace(/(\.(co|com|org|net|ac|gov|edu|or|ne))?\.\w+$/, '')
    .split('.')
    .at(-1);
}

/** scrapinghub's labels hold the body alone, without its headline and captions. */
export function optionsFor(set) {
  return { images: 'none', exclude: set === 'scrapinghub' ? 'h1, figure, figcaption' : undefined };
}

function foldOf(site) {
  return createHash('sha256').update(site).digest().readUInt32BE() % FOLDS;
}

export function* readPages(folder, manualsFolder) {
  for (const page of readManuals(manualsFolder)) yield { ...page, fold: foldOf(page.site), isSetAside: false };
  for (const set of SETS) {
    for (const name of readdirSync(join(folder, set)).sort()) {
      const { html, ...label } = JSON.parse(gunzipSync(readFileSync(join(folder, set, name))));
      const site = siteOf({ name, ...label });
      const fold = foldOf(site);
      yield { set, name, site, fold, isSetAside: SET_ASIDE.includes(fold), label, html };
    }
  }
}

/** Adds the parsed page and its blocks. */
export function surveyed(page) {
  const settings = product.readExtractOptions(optionsFor(page.set));
  const loaded = product.loadPage(page.html, settings);
  const survey = product.surveyOf(loaded);
  return { ...page, settings, loaded, survey, facts: new product.Facts(survey) };
}
