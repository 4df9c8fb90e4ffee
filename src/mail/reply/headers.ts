// The block of "From:", "Sent:" and "Subject:" with which Outlook and others introduce an earlier message.
// Bookings and forms have such fields too, and all below the block is at stake, so its shape is never enough.

import { lazyPattern } from '../../core/text/memoize.js';
import { MailPart } from '../conventions/replies.js';
import { isAnnounced } from './attributions.js';
import { type Clue, type Clues, Quote } from './clues.js';
import { FORWARDED, FROM_LABEL, ORIGINAL_MESSAGE, SENT_LABEL, SUBJECT_LABEL, TO_LABEL } from './phrases.js';
import { ADDRESS, DATE, ENDS_IN_COLON, RULE, TIME, TITLE } from './shapes.js';

interface Field {
  label: string;
  value: string;
  isAfterBlank: boolean;
}

/** Plain text shows a bold label as `*From:*`. */
const FIELD = lazyPattern(String.raw`^\*{0,2}(\p{L}[\p{L}\p{M} .-]{0,23}?) ?\*{0,2}[:：](?!\/\/)\*{0,2} ?`);
const FEWEST_FIELDS = 3;
const MOST_FIELDS = 8;
const MOST_LINES = 24;
const SHORTEST_WRAPPED_VALUE = 50;
const MAILBOX = /(?:<|\[mailto:) ?[^\s@<[]+@/;
const OUTLOOK_DIVIDER = /^(?:_{30,}|-{5}[^\s-].*[^\s-]-{5})$/;
const GMAIL_FORWARD_TITLE = /^-{10} .+ -{9}$/;

function fieldsAt(clues: Clues, start: number): Field[] {
  const fields: Field[] = [];
  for (let index = start; index < start + MOST_LINES && fields.length < MOST_FIELDS; index++) {
    const text = clues.textAt(index);
    const [opening = '', label] = FIELD().exec(text) ?? [];
    const last = fields.at(-1);
    const isAfterBlank = !clues.continues(index);
    if (label !== undefined) fields.push({ label, value: text.slice(opening.length), isAfterBlank });
    else if (last !== undefined && !isAfterBlank && goesOn(last, text, clues.textAt(index + 1)))
      last.value += ` ${text}`;
    else break;
  }
  return fields;
}

/** A list of recipients or a long subject wraps, and a table may put a value below its label. */
function goesOn({ value }: Field, line: string, lineBelow: string): boolean {
  const isCut = value.length >= SHORTEST_WRAPPED_VALUE && FIELD().test(lineBelow);
  return isCut || value === '' || value.includes(';') || /[,<]$/.test(value) || ADDRESS.test(line);
}

/** Some clients put the date or subject first. Any other field above the sender, such as "Order: 5120", is the writer's. */
function opensWithOtherFields(fields: Field[]): boolean {
  const sender = fields.findIndex(({ label }) => FROM_LABEL().test(label));
  const isOfMail = ({ label, value }: Field): boolean =>
    SUBJECT_LABEL().test(label) || TO_LABEL().test(label) || (DATE().test(value) && TIME().test(value));
  return sender > 0 && ((fields[sender] as Field).isAfterBlank || !fields.slice(0, sender).every(isOfMail));
}

/** How many things about the fields belong to mail and not to a form. */
function signsOfMail(fields: Field[]): number {
  const labelled = (pattern: RegExp): Field | undefined => fields.find(({ label }) => pattern.test(label));
  // `From: 9:00` above `To: 10:00` is a timetable, not a mail header.
  const from = fields
    .slice(0, FEWEST_FIELDS)
    .find(({ label, value }) => FROM_LABEL().test(label) && !/^\d/.test(value));
  const hasMailbox = MAILBOX.test((from ?? (fields[0] as Field)).value);
  if (from === undefined) return Number(hasMailbox);
  const hasRecipient = labelled(TO_LABEL()) !== undefined;
  const hasSubject = labelled(SUBJECT_LABEL()) !== undefined;
  const isStamped = TIME().test(labelled(SENT_LABEL())?.value ?? '');
  const isAddressed = (hasRecipient || isStamped) && (hasSubject || hasMailbox);
  return Number(ADDRESS.test(from.value)) + Number(isStamped) + Number(isAddressed);
}

/** What kind of message the headers that start at a line introduce, counting any rule and title above them. */
export function headersAt(clues: Clues, start: number): 'answered' | 'forwarded' | null {
  const top = RULE.test(clues.textAt(start)) ? start + 1 : start;
  const title = clues.at(top);
  if (title === undefined) return null;
  const hasTitle = TITLE.test(title.text);
  if (hasTitle && FORWARDED().test(title.text)) return 'forwarded';
  const isLeadIn = ENDS_IN_COLON.test(title.text) && !DATE().test(title.text) && !ADDRESS.test(title.text);
  const isAnnouncement = isLeadIn && (FORWARDED().test(title.text) || (clues.at(top + 1)?.quote ?? 0) !== Quote.None);
  const first = hasTitle || isAnnouncement ? top + 1 : top;
  const fields = fieldsAt(clues, first);
  const hasTime = fields.some(({ value }) => TIME().test(value));
  if (fields.length < FEWEST_FIELDS || !(hasTime || fields.some(({ value }) => DATE().test(value)))) return null;

  const isMarked = ((clues.at(first) as Clue).marks & (MailPart.Introduction | MailPart.Cited)) !== 0;
  const isNamed = ORIGINAL_MESSAGE().test(title.text);
  const hasDivider = OUTLOOK_DIVIDER.test(clues.textAt(first - 1));
  const isWriters = first === 0 || opensWithOtherFields(fields) || (!isAnnouncement && isAnnounced(clues, first));
  if (!isMarked && !isNamed && (isWriters || !hasTime || signsOfMail(fields) + Number(hasDivider) < 2)) return null;
  // Gmail marks the title of a forwarded message as it marks "… wrote:".
  const isOfGmail = GMAIL_FORWARD_TITLE.test(title.text) || (title.marks & MailPart.Introduction) !== 0;
  // Apple Mail announces a forwarded message with a few words, and sets its headers in the quotation.
  return isAnnouncement || (hasTitle && !isNamed && isOfGmail) ? 'forwarded' : 'answered';
}
