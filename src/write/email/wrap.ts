import { LineBreaker } from 'linebreak';
import { segmentsOf } from '../../text/segments.js';
import { hasTrait, Trait } from '../../text/traits.js';
import { displayWidth } from '../../text/width.js';
import { END, START, withoutMarks } from './unbreakable.js';

/** Something that stays on one line, and the spaces after it. */
interface Piece {
  text: string;
  spaces: string;
}

const SPACES_OR_MARK = new RegExp(` +|${START}`, 'g');
/** In text without spaces, a written URL is taken to run to the next space or full-width punctuation. */
const KEPT_WHOLE = new RegExp(
  `${START}[^${END}]*${END}|(?:https?://|www\\.)[^${START}\u3000-\u3011\uff01-\uff1f]*`,
  'g',
);
const NEEDS_DICTIONARY = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}]/u;
const BEYOND_ALPHABETS = /[\u0e00-\u1fff\u2e80-\uffff]/;

function splitAtSpaces(text: string): Piece[] {
  const pieces: Piece[] = [];
  let start = 0;
  SPACES_OR_MARK.lastIndex = 0;
  for (let match = SPACES_OR_MARK.exec(text); match !== null; match = SPACES_OR_MARK.exec(text)) {
    if (match[0] === START) {
      SPACES_OR_MARK.lastIndex = text.indexOf(END, match.index) + 1 || text.length;
    } else if (match.index > 0) {
      pieces.push({ text: text.slice(start, match.index), spaces: match[0] });
      start = SPACES_OR_MARK.lastIndex;
    }
  }
  pieces.push({ text: text.slice(start), spaces: '' });
  return pieces;
}

/** Unicode's rules leave scripts such as Thai to a dictionary. https://www.unicode.org/reports/tr14/ */
function breakOpportunities(word: string): number[] {
  const positions = Array.from(new LineBreaker(word), ({ position }) => position);
  if (!NEEDS_DICTIONARY.test(word)) return positions;
  for (const { start, isWord } of segmentsOf(word, 'word')) {
    if (isWord && start > 0 && NEEDS_DICTIONARY.test(word[start - 1] as string)) positions.push(start);
  }
  return positions.sort((a, b) => a - b);
}

function splitUnspaced(piece: Piece): Piece[] {
  const { text } = piece;
  if (!hasTrait(text, Trait.Unspaced)) return [piece];
  const isKept = new Uint8Array(text.length);
  for (const { index, 0: match } of text.matchAll(KEPT_WHOLE)) isKept.fill(1, index + 1, index + match.length);
  const pieces: Piece[] = [];
  let start = 0;
  for (const position of breakOpportunities(text)) {
    if (position === start || position === text.length || isKept[position]) continue;
    const around = text.slice(position - 1, position + 1);
    // A mark may stand for a no-break space.
    const isGlued = text.startsWith(`${START} `, position) || text.endsWith(` ${END}`, position);
    if (isGlued || !BEYOND_ALPHABETS.test(around)) continue;
    pieces.push({ text: text.slice(start, position), spaces: '' });
    start = position;
  }
  pieces.push({ text: text.slice(start), spaces: piece.spaces });
  return pieces;
}

export interface WrapRules {
  firstWidth: number;
  width: number;
  /** For `format=flowed`: break only at spaces, and leave them at the end of the line. */
  isSoft: boolean;
}

/** Fills lines greedily. A piece that is too wide for any line gets one to itself. */
export function wrap(text: string, { firstWidth, width, isSoft }: WrapRules): string[] {
  const whole = withoutMarks(text);
  if (whole.length <= firstWidth && displayWidth(whole) <= firstWidth) return [whole];
  const words = splitAtSpaces(text);
  const pieces = isSoft || !BEYOND_ALPHABETS.test(text) ? words : words.flatMap(splitUnspaced);
  const lines: string[] = [];
  let line = '';
  let spaces = '';
  let room = firstWidth;
  for (const piece of pieces) {
    const word = withoutMarks(piece.text);
    const wordWidth = displayWidth(word);
    const needed = spaces.length + wordWidth + (isSoft ? piece.spaces.length : 0);
    // A soft line of just "-- " would read as the signature separator.
    if (needed > room && line !== '' && !(isSoft && line === '--')) {
      lines.push(isSoft ? line + spaces : line);
      line = spaces = '';
      room = width - (isSoft && needsStuffing(`${word}${piece.spaces}`) ? 1 : 0);
    }
    line += spaces + word;
    room -= spaces.length + wordWidth;
    spaces = piece.spaces;
  }
  lines.push(line);
  return lines;
}

/** https://www.rfc-editor.org/rfc/rfc3676#section-4.4 */
export function needsStuffing(line: string): boolean {
  return line[0] === ' ' || line[0] === '>' || line.startsWith('From ');
}
