// Small made-up pages, put together at random from the ordinary parts of a site. The labelled pages are nearly all
// large, and their labels often skip a row of figures or a list of links that a reader would miss. These teach shapes
// and names alone: their words are nonsense.
import { randomNumbers } from './random.js';

const PAGES = 700;
const SITES = 40;
const random = randomNumbers();

const between = (least, most) => least + Math.floor(random() * (most - least + 1));
const pick = (...choices) => choices[between(0, choices.length - 1)];
const several = (least, most, make) => Array.from({ length: between(least, most) }, make).join('');
const maybe = (chance, html) => (random() < chance ? html : '');

const word = () => `${several(3, 7, () => pick(...'bcdfghjkqvwxz'))} `;
const words = (least, most) => several(least, most, word).trim();
const sentence = () => `${words(5, 18)}. `;
const link = (least = 1, most = 3) => `<a href="/${words(1, 1)}">${words(least, most)}</a> `;
const paragraph = () => `<p>${several(1, 3, sentence)}</p>`;
const list = (least, most, item) => `<ul>${several(least, most, () => `<li>${item()}</li>`)}</ul>`;

/** Gives a function that wraps. Each name is a tag, or else a class after a dot. */
function wrapper(...names) {
  const name = pick(...names);
  if (name === '') return (html) => html;
  const [tag, classes] = name.split('.');
  return (html) => `<${tag || 'div'}${classes ? ` class="${classes}"` : ''}>${html}</${tag || 'div'}>`;
}
const wrap = (html, ...names) => wrapper(...names)(html);
const furniture = (html, ...names) => wrap(html, ...names).replace('>', ' data-furniture>');
const heading = () => wrap(words(1, 4), 'h2', 'h2', 'h3');

function repeated(least, most, item, parts) {
  return several(least, most, () => item(parts.map(([around, make]) => around(make())).join('')));
}

const price = () => `${pick('$', '£', '€')}${between(2, 300)}.00`;
const actions = () =>
  furniture(
    several(1, 3, () => link(1, 1)),
    '.actions',
    '.post-actions',
    '.buttons',
    '.reply',
  );

const CONTENT = [
  () => wrap(sentence(), 'blockquote') + paragraph(),
  () =>
    repeated(2, 4, wrapper('.post', '.message'), [
      [wrapper('.author', '.user'), () => link(1, 1)],
      [wrapper('.body', '.text'), paragraph],
      [wrapper(''), actions],
    ]),
  () => heading() + several(1, 2, paragraph),
  () =>
    wrap(
      repeated(2, 4, wrapper('div', 'p'), [[wrapper(''), () => `[${between(1, 9)}] ${words(3, 9)}.`]]),
      'aside',
      'section',
      '.references',
    ),
  () => heading() + list(2, 6, () => words(1, 6)),
  () => heading() + list(2, 5, () => link(1, 5)),
  () => wrap(heading() + list(2, 6, () => link(1, 3)), 'section', 'div'),
  () =>
    wrap(
      heading() +
        wrap(
          several(2, 5, () => wrap(link(1, 4), 'li')),
          'ol',
          'ul.list',
        ),
      'section',
      '.block',
      '',
    ),
  () =>
    wrap(heading() + repeated(2, 5, wrapper('div', 'p', '.item'), [[wrapper(''), () => link(1, 4)]]), 'section', 'div'),
  () =>
    wrap(
      several(2, 4, () => `<div>${words(1, 2)}: ${between(1, 9999)}</div>`),
      'div',
      '.facts',
      '.details',
    ),
  () =>
    wrap(
      repeated(2, 4, wrapper('div', '.col', '.stat', '.item'), [
        [
          wrapper('div', '.number', '.value', 'p'),
          () => between(2, 10 ** between(2, 5)).toLocaleString('en') + pick('', '%', '+', ' kg'),
        ],
        [wrapper('div', '.label', 'p'), () => words(1, 3)],
      ]),
      '.row',
      '.numbers',
      '.grid',
      'div',
    ),
  () =>
    repeated(2, 5, wrapper('div', '.card', '.item', 'article', '.post'), [
      [
        wrapper('h3', 'header', '.title', '.card-header'),
        pick(
          link,
          () => words(2, 6),
          () => `<button>${words(3, 7)}?</button>`,
        ),
      ],
      [wrapper('', 'div', '.body'), paragraph],
    ]),
];

const menu = () =>
  pick(
    list(3, 7, link),
    several(3, 7, link),
    several(3, 6, () => `${link()} | `),
  );
const teaser = () => wrap(wrap(link(3, 7), 'h3', 'div') + maybe(0.6, `<p>${sentence()}</p>`), 'div', '.card');
const buttons = () => several(1, 3, () => `<button>${words(1, 3)}</button>`);

const EXTRAS = [
  () =>
    furniture(
      heading() + list(2, 5, () => link() + wrap(price(), '.price', 'div')),
      '.related',
      'section.related-products',
      '.upsells',
      '.recommended',
    ),
  () =>
    furniture(
      heading() + several(1, 3, () => wrap(wrap(words(1, 2), '.author', 'div') + paragraph() + link(1, 1), '.comment')),
      '.comments',
      'section.comments',
    ),
  () =>
    furniture(
      heading() + several(2, 4, teaser),
      'aside',
      '.related',
      'section.related-posts',
      'aside.more',
      '.recommended',
    ),
  () => furniture(pick(buttons(), several(2, 4, link)), '.share', '.social', '.tags'),
  () => furniture(`<p>${sentence()}</p><form><input>${buttons()}</form>`, '.newsletter', 'aside', '.subscribe'),
  () => furniture(paragraph() + buttons(), '.cookie-notice', '.consent', '.gdpr', '.cookie-banner', '.modal'),
  () => furniture(heading() + list(3, 6, () => link(2, 6)), 'aside', '.sidebar', '.widget'),
];

function page() {
  const title = words(2, 7);
  const top = furniture(
    maybe(0.5, link()) + wrap(menu(), 'nav', '', 'div'),
    'header',
    'div',
    '.top',
    '.header',
    '.head',
    '.menu',
  );
  const opening = wrap(
    pick(
      several(1, 4, paragraph),
      several(1, 2, () => `<p>${words(3, 8)}.</p>`),
    ),
    '',
    '',
    'article',
    'section',
    '.content',
    'div',
  );
  const parts = several(0, 2, () => wrap(pick(...CONTENT)(), '', 'section', 'div'));
  const extras = () =>
    maybe(
      0.4,
      several(1, 2, () => pick(...EXTRAS)()),
    );
  const main = wrap(
    maybe(0.9, `<h1>${title}</h1>`) + maybe(0.1, wrap(price(), '.price', 'p')) + opening + parts + extras(),
    'main',
    'main',
    'article',
    'div',
    '.content',
  );
  const notice = wrap(pick(`© ${words(2, 5)}`, words(2, 5), `© 2020 ${sentence()}`), 'p', '');
  const bottom = furniture(
    pick(menu() + notice, notice + menu(), menu()),
    'footer',
    'footer',
    '.footer',
    '.foot',
    '.bottom',
    'div',
  );
  return `<!doctype html><title>${title} | ${words(1, 2)}</title>${top}${main}${extras()}${bottom}`;
}

export function smallPages() {
  const label = { navigation: '[data-furniture]' };
  return Array.from({ length: PAGES }, (_, index) => ({
    set: 'small',
    site: `small ${index % SITES}`,
    label,
    html: page(),
  }));
}
