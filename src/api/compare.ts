import { layOut } from '../core/layout/builder.js';
import { readTextOptions } from '../core/options/rules.js';
import type { TextOptions } from '../core/options/types.js';
import type { Markup } from '../core/parse/scanner.js';
import type { Text } from '../core/parse/tree.js';
import { findDropped } from '../outputs/compare/dropped.js';
import { findLeaks, findLosses, findUndecodedEntities } from '../outputs/compare/faults.js';
import { type Comparison, type Fault, summarize } from '../outputs/compare/findings.js';
import { NaiveText } from '../outputs/compare/naive.js';
import { loadPage } from './load-page.js';

/** A comparison, with the place of each fault for the reports to mark. */
export function locateFaults(html: string, options?: TextOptions): Comparison & { faults: Fault[] } {
  const settings = readTextOptions(options);
  const markup: Markup[] = [];
  const page = loadPage(html, settings, { onMarkup: (span) => markup.push(span) });
  const naive = new NaiveText(html);

  // URLs and cell separators are our additions, which the regex cannot be said to lose.
  const bareSettings = { ...settings, links: 'text', cellSeparator: '\t' } as const;
  const { text: bare, spans, offsets } = layOut(page, bareSettings, { textRuns: true, offsets: true });
  const readTexts = spans.map(({ node }) => node as Text);
  const text = settings.links === 'text' && settings.cellSeparator === '\t' ? bare : layOut(page, settings).text;

  const losses = findLosses({ text: bare, offsets: offsets as Uint32Array }, naive);
  const faults = findLeaks(naive, markup, readTexts).concat(findUndecodedEntities(naive, readTexts), losses);
  const findings = summarize(faults, ({ kind }) => (kind === 'lost-text' ? bare : naive.text));
  const dropped = findDropped(page, settings, new Set(readTexts));
  const placed = faults.filter(({ kind }) => kind !== 'lost-text' || text === bare);
  return { text, naive: naive.text, findings, dropped, faults: placed };
}

/** The right text beside what a tag-stripping regex gives, each way in which the regex went wrong, and what was left out. */
export function compare(html: string, options?: TextOptions): Comparison {
  const { text, naive, findings, dropped } = locateFaults(html, options);
  return { text, naive, findings, dropped };
}
