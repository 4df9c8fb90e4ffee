// A client's markup is one sign. These show what the words must add to it.
import { splitReply } from '../../../src/api/split-reply.js';

const signed = (html) => `<div class=gmail_signature>${html}</div>`;
const introduced = (html) => `<div class=gmail_attr>${html}</div>`;
const CITED = '<blockquote type=cite>Old</blockquote>';
const STAMP = 'On 3 Mar 2026 at 09:14,';
const HEADERS = 'From: Kit (kit@example.com)<br>Sent: 3 March 2026 09:14<br>To: Robin';

function expectParts(html, reply, signature = '') {
  const parts = splitReply(html);
  expect([parts.reply, parts.signature].map((part) => part.replace(/\s+/g, ' '))).toEqual([reply, signature]);
}

describe('earlier messages', () => {
  test.each([
    [`New.${introduced('Kit, 3 March 2026 09:14')}<blockquote>Old</blockquote>`, 'New.'],
    [`New.${introduced('See 3 March 2026')}<blockquote>Jam</blockquote>`, 'New. See 3 March 2026 > Jam'],
    [`New.${introduced('On 3 March 2026 the shop by the quay wrote:')}<blockquote>Old</blockquote>`, 'New.'],
    [`New.<p>${STAMP} the shop by the quay (kit@example.com) wrote:${CITED}`, 'New.'],
    ['Error on 3 March 2026:<blockquote type=cite>Jam</blockquote>', 'Error on 3 March 2026: > Jam'],
    [`See below:<div id=divRplyFwdMsg>${HEADERS}</div>Old`, 'See below:'],
    ['New.<div id=divRplyFwdMsg>Name: Kit<br>Room: 12<br>Nights: 3</div>', 'New. Name: Kit Room: 12 Nights: 3'],
    ['New.<div class=yahoo_quoted>Old<div class=yahoo_quoted>Older</div>Old again</div>', 'New.'],
  ])('%s', expectParts);

  test.each([
    ['words run into an attribution', `Is it fixed? ${STAMP} Kit (kit@example.com) wrote:${CITED}`, 'Is it fixed?'],
    ['a forward in any language', `New.${introduced(`--- Neges ymlaen ---<br>${HEADERS}`)}Passed on`, 'Passed on'],
  ])('the reply keeps %s', (_, html, words) => {
    expect(splitReply(html).reply).toContain(words);
  });
});

describe('signatures', () => {
  const GREETED = 'Hello please cancel the order from last week';

  test.each([
    [`${signed('Yes')}${CITED}`, 'Yes', ''],
    [`--${signed('Yes')}`, '-- Yes', ''],
    [signed('Robin Vale<br>It leaks.'), 'Robin Vale It leaks.', ''],
    [`${GREETED}${signed('Robin')}`, GREETED, 'Robin'],
    [`New.${signed('Robin<br><br>This message is confidential.')}`, 'New.', 'Robin This message is confidential.'],
    [`New.<br>PS Ring${signed('Robin')}`, 'New. PS Ring', 'Robin'],
    [`New.${signed('--<br>Robin')}Order 5120`, 'New. Order 5120', '-- Robin'],
    [`New.<br>--<br>Kitchen${signed('It leaks.')}`, 'New. -- Kitchen It leaks.', ''],
    ['New.<br><a name=_MailAutoSig></a>Sent with DHL.<br>It leaks.', 'New. Sent with DHL. It leaks.', ''],
  ])('%s', expectParts);
});
