// Lines such as "Reply above this line", which a helpdesk puts at the top of what it sends.
import { lazyPattern } from '../../core/text/memoize.js';
import { attributionAt, Certainty, isAnnounced } from './attributions.js';
import { type Clues, Quote } from './clues.js';
import { REPLY_ABOVE } from './phrases.js';

const MOST_LINES = 3;
const WORDS = lazyPattern(String.raw`[\p{L}\p{N}](?:.*[\p{L}\p{N}])?`);
/** Zendesk's frame, whose words each account can change. */
const FRAMED = /^##-.+-##$/;
const SHORTEST_USUAL = 8;

function isUsualMarker(line: string): boolean {
  if (line.length < SHORTEST_USUAL) return false;
  return FRAMED.test(line) || (REPLY_ABOVE().test(WORDS().exec(line)?.[0] ?? '') && !/[?"”»]$/.test(line));
}

/** The writer may be telling of a marker, or have typed below it. */
function isWritersAt(clues: Clues, start: number): boolean {
  if (clues.at(start)?.quote !== Quote.None) return false;
  return start === 0 || (isAnnounced(clues, start) && attributionAt(clues, start - 1).certainty === Certainty.None);
}

/** `markers` are the caller's own, in lower case and with single spaces. */
function isOwnMarker(line: string, markers: readonly string[]): boolean {
  const lower = markers.length > 0 ? line.toLowerCase() : '';
  return markers.some((marker) => lower.includes(marker) && !WORDS().test(lower.replace(marker, '')));
}

/** A marker has its lines to itself, but for dashes and the like around it. A client may have wrapped it. */
export function isMarkerAt(clues: Clues, start: number, markers: readonly string[]): boolean {
  let line = clues.textAt(start);
  for (let end = start + 1; ; line += ` ${clues.textAt(end++)}`) {
    if (isOwnMarker(line, markers)) return true;
    if (isUsualMarker(line)) return !isWritersAt(clues, start);
    if (end === start + MOST_LINES || !clues.continues(end)) return false;
  }
}
