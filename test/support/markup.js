// Generated markup: mostly broken, and made of the pieces that the parser and the layout treat specially.
import fc from 'fast-check';

const split = (list) => fc.constantFrom(...list.split(' '));

const TABLE_PARTS = 'tbody tfoot tr td th caption colgroup col';
const FORMATTING = 'a b i em font nobr s code';
const OTHER_NAMES = `p div span li ul ol dl dt dd table pre listing br hr img h1 h2 sup sub q blockquote select option optgroup
  button form input textarea script style title xmp noscript iframe template svg path g math text mi mfrac desc foreignObject
  annotation-xml html head body frameset dialog nav o:p x-y audio label meta link`;

function nameAmong(...lists) {
  return fc
    .tuple(fc.constantFrom(...lists.join(' ').split(/\s+/)), fc.nat(7))
    .map(([text, style]) => (style === 0 ? text.toUpperCase() : text));
}

const STYLES = [
  'display:none',
  'display: flex',
  'DISPLAY:block !important;display:none',
  'display:inline',
  'display:table-cell',
  'display:&#110;one',
  '&#100;isplay:none',
  'display&colon;none',
  'white-space:pre',
  'white-space:\r\npre-line',
  'white-space:pre-wrap',
  'visibility:hidden',
  'visibility:visible',
  'float:left',
  'max-height:0;overflow:hidden',
  'text-align:right',
  'font-size:0',
  'padding:0 9px',
  'vertical-align:super',
  'background:url(a;display:none)',
  '/* display:none */',
];

const attribute = fc.oneof(
  fc
    .tuple(split('style STYLE'), fc.constantFrom(...STYLES), split(`" '`))
    .map(([key, css, q]) => `${key}=${q}${css}${q}`),
  split(
    'hidden hidden=until-found open colspan=2 rowspan="2" class=a class="b" id=c id=S:1 type=hidden color=red popover',
  ),
  split(
    `href=/x href="https://example.com/?a&amp;b&copy=1" href='#' alt="a&lt;b" ALT=x/ encoding=text/html align=right`,
  ),
  split(
    `class=sr-only CLASS='linenos' class="a&#32;line" class="mw-editsection" role=row role=cell ROLE=heading href="#n"`,
  ),
  fc.constantFrom(
    'title="a > b"',
    "a = 'b'",
    'a="',
    "a='\"'",
    'a=',
    '=a',
    'a"b=c',
    'é=1',
    '/',
    'alt="\0\r"',
    'a="1"b="2"',
    '\0',
  ),
);

const gap = fc.constantFrom(' ', ' ', ' ', '\n', '\r\n', '\t ', '\f');

const startTag = (name) =>
  fc
    .tuple(
      name,
      fc.array(fc.tuple(gap, attribute), { maxLength: 3 }),
      fc.constantFrom('>', '>', '>', '>', '/>', ' />', ' >'),
    )
    .map(([tag, attributes, end]) => `<${tag}${attributes.flat().join('')}${end}`);

const endTag = (name) =>
  fc.tuple(name, fc.constantFrom('>', '>', '>', '>', ' >', '/>', ' a="b>">')).map(([tag, end]) => `</${tag}${end}`);

const text = fc.oneof(
  split('one two Three 10 6 W é 日本語 ไทย 👩‍🚀 - -- From > ] { } % a@b.c'),
  fc.constantFrom(
    ' ',
    '  ',
    '\n',
    '\r',
    '\r\n',
    '\t',
    '\f',
    '\0',
    '\u00a0',
    '\u200b',
    '\u00ad',
    '\ufeff',
    '\u3000',
    '\u001b',
  ),
  split('&amp; &amp &nbsp; &#10; &#13; &#32; &#0; &#x1F600; &notit; &zwnj; &NotEqualTilde; & &# \ud83d \ude00'),
  split('< </ <! <? </> <3 <!-- --> --!> <!--> <!---> <!--a>b-->'),
);

const DEPARTURES = split('<![CDATA[ ]]> <a@b.c> <https://a.b/c> {{ }} {% %} <% %> {{a}} <%=a<b%>');

const snippet = fc.constantFrom(
  '<!doctype html>',
  '<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">',
  '<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN"\n "x.dtd">',
  '<script><!--',
  '<script><!-- <script>a</script> --></script>',
  '<style>.a{display:none}.b span{display:block}#c>p{display:none}</style>',
);

const tableSnippet = fc.constantFrom('<table><tr><td>', '</td><td>', '<tr><td>-<td>', '</td></tr>\n<tr><td>');

function piecesFrom(...lists) {
  const name = nameAmong(...lists);
  const pair = fc.tuple(name, text).map(([tag, inner]) => `<${tag}>${inner}</${tag}>`);
  return [startTag(name), startTag(name), endTag(name), text, text, text, pair, snippet];
}

function joined(...pieces) {
  return fc
    .tuple(fc.array(fc.oneof(...pieces), { maxLength: 40, size: 'max' }), fc.nat(40))
    .map(([parts, cut]) => parts.join('').slice(0, cut > 0 && cut < 10 ? -cut : undefined));
}

export const markup = joined(...piecesFrom(OTHER_NAMES, TABLE_PARTS, FORMATTING), tableSnippet, DEPARTURES);

/**
 * Without the openings of CDATA, addresses and placeholders, and without `tfoot`, which moves. A stray cell tag adds a
 * space, which can reopen a formatting element, so each input has one kind of tag or the other.
 */
export const standardMarkup = fc.oneof(
  joined(...piecesFrom(OTHER_NAMES, FORMATTING)),
  joined(...piecesFrom(OTHER_NAMES, TABLE_PARTS.replace(' tfoot', '')), tableSnippet),
);

const display = fc.constantFrom('', '', '', '', '', '', 'block', 'inline', 'table-cell', 'table-row', 'flex', 'none');
const tableTag = fc
  .tuple(
    split('table tr tr td td td td caption div p li blockquote span pre'),
    display,
    split('a a a colspan=2 rowspan=2 align=right'),
  )
  .map(([tag, value, other]) => `<${tag} ${other} style="display:${value}">`);
const tablePiece = split(
  'WORD WORD WORD WORD - $1.00 <br> <hr> {{x}} </table> </td> </tr> </div> </li> <a_href=/x> </a> <s> </s>',
);

/** Nested and restyled tables, whose words are all different. */
export const tableMarkup = fc
  .array(fc.oneof(tableTag, tablePiece), { maxLength: 60, size: 'max' })
  .map((parts) =>
    `<table><tr><td>${parts.join('').replaceAll('_', ' ')}`.replace(/WORD/g, (_, index) => ` w${index} `),
  );

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);

/** Seeded and quick, unless FUZZ_SECONDS asks for a long run on a fresh seed. */
export function check(property, numRuns = 1500) {
  const long = { numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 };
  fc.assert(property, seconds > 0 ? long : { seed: 20_270_103, numRuns });
}
