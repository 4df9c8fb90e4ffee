import { toText } from '../../../src/index.js';
import { runModule } from '../../support/run.js';

describe('departures from the standard', () => {
  test.each([
    ['<textarea/>a<p>b', 'a\n\nb'],
    ['<textarea/>a</textarea>', 'a'],
    ['<script/>a<script>b</script>c', 'ac'],
    ['<select/><p>a', 'a'],
    ['<p>a<span hidden/>b</p>', 'ab'],
    ['<p>a<span hidden/>b</span>c</p>', 'ac'],
    ['<svg><title/><text>a</text></svg>', 'a'],
    ['a<![CDATA[never closed>b', 'ab'],
    ['<svg><text><![CDATA[a > b', 'a > b'],
    ['<https://example.com/?a=1&amp;b=2>', '<https://example.com/?a=1&b=2>'],
    ['<mailto:desk@example.com>', '<mailto:desk@example.com>'],
    ['<button@click="go">a', 'a'],
    ['<!-- rows --><tr><td>a<td>b</tr><p>after', 'a\tb\n\nafter'],
    ['<colgroup><col></colgroup><tr><td>a<td>b', 'a\tb'],
    ['<p>a</td>b', 'a b'],
    ['<table><tr><td>b<thead><tr><td>a<thead><tr><td>c', 'a\nb\nc'],
  ])('%s', (html, text) => {
    expect(toText(html)).toBe(text);
  });
});

describe('bounds on the tree builder', () => {
  test('reopening stops at its budget and keeps the text', () => {
    const html = Array.from({ length: 3000 }, (_, index) => `<p><font color=${index}>word</p>`).join('');
    expect(toText(html, { maxNodes: 40_000 }).split('\n\n')).toHaveLength(3000);
  });

  test('formatting is reopened within the budget', () => {
    expect(toText('<p><b hidden>a<p>b</b>c')).toBe('c');
  });

  test.each([
    ['hidden', {}],
    ['style="display:none"', {}],
    ['class=secret', { exclude: '.secret' }],
  ])('formatting with %s still hides its text past the budget', (attribute, options) => {
    const spent = Array.from({ length: 3000 }, (_, index) => `<p><font color=${index}>word</p>`).join('');
    const text = toText(`${spent}<p><b ${attribute}><b id=b>secret<p>secret</b>secret</b>shown`, options);
    expect(text.slice(-11)).toBe('word\n\nshown');
  });

  test('equal tags in a huge document do not push out the one that hides', () => {
    expect(toText(`${'<br>'.repeat(100_001)}<p><b hidden><b id=a><b id=b><b id=c>secret<p>secret`)).toBe('');
  });

  test('a misnested tag keeps its many attributes', () => {
    const attributes = Array.from({ length: 2000 }, (_, index) => ` a${index}`).join('');
    expect(toText(`<b${attributes} hidden>a<div>b</b>c</div>`)).toBe('c');
  });

  test('unclosed formatting reaches the node limit in a small heap', () => {
    const code = runModule(
      `import { toText } from 'plaintree';
      try {
        toText(Array.from({ length: 700_000 }, (_, index) => '<b a=' + index + '>').join(''), { maxNodes: 600_000 });
      } catch (error) {
        console.log(error.code);
      }`,
      ['--max-old-space-size=400'],
    );
    expect(code).toBe('TOO_MANY_NODES\n');
  });

  test('depth has no limit', () => {
    expect(toText(`${'<div><span>'.repeat(50_000)}deep`)).toBe('deep');
  });
});
