// Reads the labelled pages, and deals their sites into folds.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readManuals } from './manuals.js';
import { product } from './product.js';
import { smallPages } from './small-pages.js';

export const SETS = ['wcxb', 'trafilatura', 'scrapinghub', 'magic'];
const FOLDS = 5;
/** The sites of this fold play no part in choosing features, rules or settings. */
export const SET_ASIDE = 0;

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

function foldOf(site, folds = FOLDS) {
  return createHash('sha256').update(site).digest().readUInt32BE() % folds;
}

export function* readPages(folder, manualsFolder) {
  for (const page of readManuals(manualsFolder)) {
    yield { ...page, fold: page.isAside ? SET_ASIDE : 1 + foldOf(page.generator, FOLDS - 1) };
  }
  for (const page of smallPages()) yield { ...page, fold: foldOf(page.site) };
  for (const set of [...SETS, 'threads']) {
    for (const name of readdirSync(join(folder, set)).sort()) {
      const { html, ...label } = JSON.parse(gunzipSync(readFileSync(join(folder, set, name))));
      const site = siteOf({ name, ...label });
      const fold = foldOf(site);
      yield { set, name, site, fold, label, html };
    }
  }
}

/** Null if the page has no text. */
export function structureOf(loaded) {
  const survey = product.surveyOf(loaded);
  return survey.blocks.length === 0 ? null : new product.Structure(survey);
}

/** Adds the parsed page and its blocks. */
export function surveyed(page) {
  const settings = product.readTextOptions(optionsFor(page.set));
  const loaded = product.loadPage(page.html, settings);
  return { ...page, settings, loaded, structure: structureOf(loaded) };
}
