// The two ways in which a client introduces an earlier message: a line such as "… wrote:", or a block of headers.
import { MailPart } from '../style/box.js';
import type { Clue } from './clues.js';
import { FORWARDED, FROM_LABEL, SUBJECT_LABEL, WROTE } from './phrases.js';

const ADDRESS = /[^\s@]@[^\s@.]+\.\w/;
const NAMED_ADDRESS = /[<[(][^\s@<[(]+@[^\s@]+/;
const SENDER = /(?:<|\[mailto:)[^\s@<[]+@/;
const TIME = /\p{Nd}[:.h時时]\s?\p{Nd}{2}/u;
const DATE = /(?<!\p{Nd})(?:\p{Nd}{4}|\p{Nd}{1,2}[./-]\p{Nd}{1,2}[./-]\p{Nd}{2})(?!\p{Nd})/u;
/** Writing direction marks may follow the colon. */
const ENDS_IN_COLON = /[:：][\s\p{Cf}]*$/u;
const RULE = /^[-_=—]{5,}$/;
const TITLE = /^[-_=—]{2,}[^-_=—].*[^-_=—][-_=—]{2,}$/;
const FIELD = /^[\p{L}\p{Cf}][\p{L}\p{M}\p{Cf} .-]{0,23}[:：](?!\/\/)/u;
const FEWEST_FIELDS = 3;
const MOST_FIELDS = 8;

export enum Certainty {
  None,
  /** Enough ahead of a quotation that the client has marked. */
  Faint,
  /** Enough ahead of a quotation that ends the message. */
  Weak,
  /** Enough ahead of any quotation. */
  Likely,
  /** Enough by itself. */
  Certain,
}

export function endsInColon(clue: Clue | undefined): boolean {
  return clue !== undefined && ENDS_IN_COLON.test(clue.text);
}

/** How surely a line says who wrote what follows, and when. */
export function attributionCertainty({ text, marks }: Clue): Certainty {
  const isMarked = (marks & MailPart.Introduction) !== 0;
  if (!ENDS_IN_COLON.test(text) && !TITLE.test(text)) return isMarked ? Certainty.Likely : Certainty.None;
  const hasAddress = NAMED_ADDRESS.test(text);
  const hasVerb = WROTE.test(text);
  const moment = Number(DATE.test(text)) + Number(TIME.test(text));
  if (hasAddress && moment + Number(hasVerb) >= 2) return Certainty.Certain;
  if (isMarked || (hasVerb && (hasAddress || moment === 2))) return Certainty.Likely;
  if (ADDRESS.test(text) && moment > 0) return Certainty.Likely;
  if (hasAddress || (hasVerb && moment > 0)) return Certainty.Weak;
  return hasVerb || moment === 2 ? Certainty.Faint : Certainty.None;
}

export interface Headers {
  isForward: boolean;
}

function fieldsAt(clues: readonly Clue[], start: number): Clue[] {
  const fields = clues.slice(start, start + MOST_FIELDS);
  const end = fields.findIndex(({ text }) => !FIELD.test(text));
  return end === -1 ? fields : fields.slice(0, end);
}

/** Forms and timetables have such fields too, but do not open with a sender. */
function namesSender(fields: Clue[]): boolean {
  const opening = fields.slice(0, 2);
  if (opening.some(({ text }) => SENDER.test(text))) return true;
  const isAboutMail = fields.some(({ text }) => SUBJECT_LABEL.test(text));
  return isAboutMail && opening.some(({ text }) => FROM_LABEL.test(text));
}

/** The block of headers that starts at a line, with any rule and title above it. */
export function headersAt(clues: readonly Clue[], start: number): Headers | null {
  let index = RULE.test(clues[start]?.text ?? '') ? start + 1 : start;
  const title = clues[index];
  if (title === undefined) return null;
  // Apple Mail introduces a forwarded message with a few words, and sets its headers in the quotation.
  const isAnnounced =
    endsInColon(title) && attributionCertainty(title) === Certainty.None && clues[index + 1]?.isInQuote;
  const hasTitle = isAnnounced || TITLE.test(title.text);
  if (hasTitle) index++;
  if (!FIELD.test(clues[index]?.text ?? '')) return hasTitle && FORWARDED.test(title.text) ? { isForward: true } : null;
  const fields = fieldsAt(clues, index);
  const isMarked = ((fields[0] as Clue).marks & (MailPart.Introduction | MailPart.Cited)) !== 0;
  const hasDate = fields.some(({ text }) => DATE.test(text) || TIME.test(text));
  if (fields.length < FEWEST_FIELDS || !hasDate) return null;
  const isTitledMail = hasTitle && fields.some(({ text }) => ADDRESS.test(text));
  if (!isMarked && !isTitledMail && !(index > 0 && namesSender(fields))) return null;
  // Gmail marks the title of a forwarded message as it marks "… wrote:".
  const isForward =
    isAnnounced || (hasTitle && (FORWARDED.test(title.text) || (title.marks & MailPart.Introduction) !== 0));
  return { isForward };
}
