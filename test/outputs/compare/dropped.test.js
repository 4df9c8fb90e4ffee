import { compare } from '../../../src/index.js';

const dropped = (html, options) => compare(html, options).dropped.map((each) => Object.values(each).join(' | '));

test.each([
  ['<h2 id=t>Tides<a class=headerlink href=#t>¶</a></h2>', ['¶ | convention | Sphinx']],
  ['<div hidden><p>One</p><p>t<b>w</b>o<script>x()</script></div><p hidden>3', ['One two | hidden', '3 | hidden']],
  ['<p style="visibility:hidden">a <b>b</b> <i style="visibility:visible">c</i> d', ['a b | hidden', 'd | hidden']],
  ['<title>a</title><style>b{}</style><p><script>c</script><template>d</template><!-- e -->', []],
  ['<p>a<noscript><p>Turn <b>on</b> scripts<img alt=x></noscript>', ['Turn on scripts | hidden']],
  ['<ruby>雨<rt>あめ</rt></ruby><svg><title>Rain</title></svg>', ['あめ | hidden', 'Rain | hidden']],
  ['<i class=material-icons>home</i>', ['home | convention | Material Icons']],
  ['<p><math alttext=x><mi>x</mi></math> <span class=math>\\(y\\)</span>', []],
  ['<h2>a<a class=hash-link href=#a>\u200b</a></h2><p hidden> </p>', []],
  ['<aside class=footnote><b class=label>1</b><p>a</aside><select><optgroup label=b><option>c</select>', []],
  ['<div hidden><a><p>One</p></a>two', ['One two | hidden']],
  ['<p style=visibility:hidden>Save<br><b>all</b>', ['Save all | hidden']],
  ['<p hidden>a', [], { hidden: 'keep' }],
  ['<style>p{display:none}</style><p>a', ['a | hidden'], { stylesheets: true }],
  ['<p class=ad>Buy <b>now</b><p>a', ['Buy now | excluded'], { exclude: '.ad' }],
  ['<p>a<p>b</p><main>c<p hidden>d</main>e', ['a b | excluded', 'd | hidden', 'e | excluded'], { root: 'main' }],
  ['<p>a <b>b</b>', ['b | excluded'], { rules: [{ selector: 'b', style: 'display: none' }] }],
  ['<p>a<a class=headerlink>¶</a>', [], { rules: [{ selector: 'a', as: 'span' }] }],
])('%s', (html, expected, options = {}) => {
  expect(dropped(html, options)).toEqual(expected);
});

test('what the main content leaves out is clutter', () => {
  const story =
    '<p>The harbour reopened on Tuesday, after a winter of repairs to the outer wall and both slipways.</p>';
  const html = `<nav><a href=/a>Home</a> <a href=/b>Shop</a></nav><article><h1>Harbour</h1>${story.repeat(6)}</article>`;
  expect(dropped(html, { content: 'main' })[0]).toBe('Home Shop | clutter');
});
