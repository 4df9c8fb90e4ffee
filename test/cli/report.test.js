import { stripVTControlCharacters } from 'node:util';
import { locateFaults } from '../../src/api/compare.js';
import { tags } from '../../src/api/tags.js';
import { terminalReport } from '../../src/cli/report/terminal.js';
import { displayWidth } from '../../src/core/text/width.js';
import { jsonLines } from '../support/run.js';
import { plaintree } from './in-process.js';

const ESCAPE = '\u001b';
const HOSTILE = `<p>&lt;script&gt;a()&lt;/script&gt;</p><p>&lt;img src=x onerror=b()&gt;${ESCAPE}[2J\u009b\r<script>c()</script><img src=x onerror=d() alt="<b>"><i`;

function report(html, columns, hasColors) {
  return terminalReport({ file: 'page.html', ...locateFaults(html) }, { terminal: { columns }, hasColors });
}

test('a wide terminal gets two columns that line up', () => {
  const lines = report(`<p>日本語${'long'.repeat(30)}</p><p>b\tc`, 80, false).split('\n');
  const lefts = lines.filter((line) => line.includes('│')).map((line) => displayWidth(line.split('│')[0]));
  expect(new Set(lefts)).toEqual(new Set([39]));
  expect(Math.max(...lines.map(displayWidth))).toBeLessThanOrEqual(80);
});

test('a narrow terminal gets them stacked', () => {
  expect(report('<p>a</p><p>b', 60, false)).toContain(
    'Regex: 2 characters, 1 word\n\nab\n\nplaintree: 4 characters, 2 words\n\na\n\nb\n',
  );
});

test('colour marks the faults and changes nothing else', () => {
  const coloured = report('a <script>go()</script>', 100, true);
  expect(coloured).toContain(`${ESCAPE}[31mgo()${ESCAPE}[0m`);
  expect(stripVTControlCharacters(coloured)).toBe(report('a <script>go()</script>', 100, false));
});

test.each([[[]], [['--json']], [['--html']]])('no control character of the input gets out with %j', async (flags) => {
  const { stdout } = await plaintree(['compare', ...flags], { input: HOSTILE });
  expect(stdout).toContain('\\u001b[2J');
  expect(stdout).not.toMatch(/(?![\t\n])\p{Cc}/u);
});

test('the report page holds only its own tags', async () => {
  const found = [...tags((await plaintree(['compare', '--html'], { input: HOSTILE })).stdout)];
  const own = 'html meta title style h1 h2 ul li code main section small pre mark'.split(' ');
  expect(new Set(found.map(({ name }) => name))).toEqual(new Set(own));
});

test('both reports say what was left out, and count what repeats', async () => {
  const input = `${'<h2>a<a class=headerlink>¶</a></h2>'.repeat(2)}<p hidden>&lt;b>${ESCAPE}[2J Draft`;
  const text = (await plaintree(['compare'], { input })).stdout;
  expect(text).toMatch(/left out\n\n- \[convention: Sphinx\] ¶ \(2 places\)\n- \[hidden\] <b>.*Draft\n$/);
  expect(text).not.toContain(ESCAPE);
  expect((await plaintree(['compare', '--html'], { input })).stdout).toContain('<tr><th>hidden<td><bdi>&lt;b&gt;');
  expect((await plaintree(['compare', '--content', 'main'], { input })).stdout).toContain('- [convention: Sphinx] ¶');
  expect((await plaintree(['compare'], { input: 'a' })).stdout).not.toContain('left out');
});

test('--json gives the comparison', async () => {
  expect(jsonLines((await plaintree(['compare', '--json'], { input: '<b>a</b>' })).stdout)).toEqual([
    { file: '-', text: 'a', naive: 'a', findings: [], dropped: [] },
  ]);
});
