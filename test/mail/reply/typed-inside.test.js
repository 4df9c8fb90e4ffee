// The writer's words in the places that belong to a signature or an earlier message. "|" ends a line.

import { splitReply, splitReplyText } from '../../../src/api/split-reply.js';
import { escapeHtml } from '../../../src/helpers/entities/escape.js';

const html = (lines) => escapeHtml(lines).replaceAll('|', '<br>');
const replyTo = (lines) => splitReplyText(lines.replaceAll('|', '\n')).reply.replaceAll('\n', '|');
const WROTE = 'On 3 Mar 2026 at 09:14, Desk <desk@example.com> wrote:';
const HEADERS = 'From: Desk <desk@example.com>|Sent: 3 March 2026 09:14|To: Robin|Subject: Visit';

describe('an earlier message', () => {
  test.each(['See below.', 'Please see inline', 'Siehe unten in rot.', 'Below are my answers.', 'I replied in green.'])(
    'stays below "%s"',
    (hint) => {
      for (const earlier of [`${HEADERS}||Which? Round.`, `${WROTE}|> Which? Round.`]) {
        expect(replyTo(`${hint}||${earlier}`)).toBe(`${hint}||${earlier}`);
      }
    },
  );

  test.each([
    [`Answers inline.||${WROTE}|> Which?||Round.`, 'Answers inline.||Round.'],
    [`See below for the address.|Mill Lane||${HEADERS}||Where?`, 'See below for the address.|Mill Lane'],
    [`Hi,||${WROTE}|> Which?`, 'Hi,'],
    [`Hi, confirmed||${HEADERS}||Old.`, 'Hi, confirmed'],
    [`New.||Order: 5120||${HEADERS}||Old.`, 'New.||Order: 5120'],
    [`New.||Order: 5120|${HEADERS}||Old.`, 'New.||Order: 5120'],
    [`New.||Order: 5120|Item: Mug|Count: 2||${HEADERS}||Old.`, 'New.||Order: 5120|Item: Mug|Count: 2'],
    [`New.||Arrival: 4 March 2026 10:00||${HEADERS}||Old.`, 'New.||Arrival: 4 March 2026 10:00'],
    ['New.||Sent: 3 March 2026 09:14|From: Desk <desk@example.com>|To: Robin||Old.', 'New.'],
  ])('leaves %s', (message, reply) => expect(replyTo(message)).toBe(reply));

  test.each([
    `${WROTE}|Which?||Round.`,
    `Hi,||${HEADERS}||Which? Round.`,
    `You promised.||${WROTE}|"We will refund you."||Nothing came.`,
    'Please ship to:|--|Robin Vale|Mill Lane',
  ])('stays in %s', (message) => expect(replyTo(message)).toBe(message));
});

describe('a marked signature', () => {
  const split = (lines) => splitReply(`<div>The grey one.</div><div class=gmail_signature>${html(lines)}</div>`);

  test('stays in the reply where a colon leads into it', () => {
    expect(splitReply('<div>Ship to:</div><div class=gmail_signature>Robin Vale</div>').signature).toBe('');
  });

  test('gives back a note above the line of a phone', () => {
    expect(split('Order 5120|Sent from my iPhone').signature).toBe('Sent from my iPhone');
  });

  test.each([
    ['Robin Vale||', 'I am away on Friday.', ''],
    ['Robin Vale|', 'Can you come on Friday?', ''],
    ['Robin Vale|', 'Also, please send the bill.', ''],
    ['Robin Vale|', 'Update: it came', ''],
    ['Robin Vale||', 'Der Code für das Tor ist 7712.', ''],
    ['', 'Size 42', '||Robin Vale'],
  ])('gives back %s%s', (above, typed, below) => {
    expect(split(above + typed + below)).toEqual({
      reply: expect.stringContaining(typed),
      signature: 'Robin Vale',
      quoted: '',
    });
  });

  test.each([
    'Robin Vale||This message is confidential.',
    'Robin Vale|I work on Mondays.',
    '3 Oaks Ltd|Robin Vale',
    'Robin Vale||Pots for every home.||Oaks Ltd',
  ])('keeps %s', (lines) => expect(split(lines).reply).toBe('The grey one.'));
});
