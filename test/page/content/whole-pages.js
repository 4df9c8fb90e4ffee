// A dozen whole pages, of all seven kinds. Text that must be kept has `+` around it, and all the rest must go.

const each = (rows, make) => rows.map((row) => make(...[row].flat())).join('\n');
const links = (...names) => `<ul>${each(names, (name) => `<li><a href="/${name.length}">${name}</a></li>`)}</ul>`;
const paragraphs = (...texts) => each(texts, (text) => `<p>+${text}+</p>`);

function site(name, title, body, head = '') {
  return `<!doctype html><html><head><title>${title} | ${name}</title>${head}</head><body>
  <a class="skip-link" href="#content">Skip to content</a>
  <header class="site-header"><a class="logo" href="/">${name}</a><nav>${links('Home', 'Topics', 'About us', 'Contact', 'Log in')}</nav></header>
  ${body}
  <footer class="site-footer">${links('Privacy policy', 'Terms of use', 'Careers')}<p>© 2026 ${name}. All rights reserved.</p></footer></body></html>`;
}

export const WHOLE_PAGES = {
  'article: news with a caption, teasers and a consent notice': site(
    'Alby Post',
    'Lifeboat station to move',
    `<main id="content"><ol class="breadcrumbs"><li><a href="/">Home</a><li><a href="/news">News</a></ol>
    <article><h1>+Lifeboat station to move+</h1><div class="article-body">
    ${paragraphs('The lifeboat will leave the slip that it has used since 1911, because silt now keeps it ashore for three hours of every tide.')}
    <figure><img src="slip.jpg"><figcaption>+The old slip at low water+</figcaption></figure>
    ${paragraphs('A floating berth is to be built at the end of the north pier, where the water is never less than two metres deep.')}
    <h2>+Who pays+</h2>${paragraphs('A legacy covers most of the cost, and the crew hope to raise the rest at the regatta in August.')}</div>
    <div class="share-buttons"><a href="/f">Share on Facebook</a> <a href="/m">Send by email</a></div></article>
    <section class="related-articles"><h2>Related articles</h2>${each(
      [
        ['Pier lamps lit again', 'After two dark winters the lamps came on at dusk on Friday, to…'],
        ['Dredger due in May', 'The harbour board has at last found the money to clear the…'],
      ],
      (title, text) => `<div class="teaser"><h3><a href="/t">${title}</a></h3><p>${text}</p></div>`,
    )}</section></main>
    <div class="cookie-consent"><p>We use cookies to measure visits and to choose adverts. You can change your mind at any time.</p><button>Accept all</button></div>`,
    '<meta property="og:type" content="article">',
  ),
  'article: a blog post with notes, comments and a sidebar': site(
    'Crumb',
    'Why rye bread is sticky',
    `<div id="content"><article class="post"><h1 class="entry-title">+Why rye bread is sticky+</h1><div class="entry-content">
    ${paragraphs('Rye has little gluten, and holds its shape with gums that soak up many times their weight in water.', 'That is why the dough clings to everything, and why the loaf should rest for a day before you cut it.')}
    <aside><strong>+Careful:+</strong> +the tin stays hot.+</aside>
    ${paragraphs('Wet your hands instead of flouring them, and shape the loaf as you would a lump of clay.')}</div>
    <footer class="footnotes"><ol><li>+Eight times, by most accounts.+</ol></footer></article>
    <div id="comments"><h2>2 comments</h2>${each(
      [
        'Thank you, this explains why my first loaf was like glue inside.',
        'Does the same hold for spelt, or is that closer to wheat?',
      ],
      (text) => `<div class="comment"><p>${text}</p><a href="#respond">Reply</a></div>`,
    )}</div></div>
    <div id="sidebar"><div class="widget"><h3>Archives</h3>${links('March 2026', 'February 2026', 'January 2026')}</div></div>`,
    '<meta property="og:type" content="article">',
  ),
  'article: short, in Chinese, among lists of links': `<html><head><title>老街石桥修缮完工_江城新闻</title></head><body>
    <div class="top">${links('首页', '本地', '财经', '体育', '登录')}</div>
    <div class="left"><h1>+老街石桥修缮完工+</h1><div class="content">${paragraphs('经过八个月的施工，老街东头的石桥昨天重新开放，附近居民不用再绕行两公里。', '工人更换了十二块桥面石板，并在两侧加装了护栏和路灯。')}</div></div>
    <div class="right"><h3>热门推荐</h3>${links('本周末全市气温将明显回升', '地铁三号线预计年底开通运营', '图书馆延长夜间开放时间', '春季招聘会提供岗位三千个', '公园樱花进入最佳观赏期')}</div>
    <div class="foot"><a href="/a">关于我们</a> <a href="/b">联系我们</a><p>版权所有 © 江城新闻</p></div></body></html>`,
  'article: in German, laid out with a table': `<html><head><title>Der Mühlbach führt wieder Wasser</title></head><body><table><tr>
    <td class="menu"><a href="/">Startseite</a><br><a href="/v">Verein</a><br><a href="/t">Termine</a><br><a href="/i">Impressum</a></td>
    <td><h1>+Der Mühlbach führt wieder Wasser+</h1>${paragraphs('Nach drei trockenen Sommern dreht sich das Rad der unteren Mühle seit Sonntag wieder.', 'Zwanzig Helfer hatten den Graben im Herbst von Schlamm und Wurzeln befreit und das Wehr neu abgedichtet.')}</td>
    </tr></table></body></html>`,
  'documentation: a guide with files of code': site(
    'Tidewire',
    'Logging',
    `<div class="sidebar">${links('Install', 'Routing', 'Logging', 'Deploying')}</div><main id="content"><h1>+Logging+</h1>
    ${paragraphs('Each request is written as one line, after its answer has been sent to the client.')}
    <div class="code-block"><div class="code-title">+log.toml+</div><pre>+level = "warn"+</pre></div>
    <h2>+Levels+</h2>${paragraphs('A level takes in all the levels above it, so the lowest one writes everything.')}
    <table><tr><th>+Level+<th>+Writes+<tr><td>+warn+<td>+Slow answers+<tr><td>+info+<td>+Every request+</table>
    <div><a rel="prev" href="/routing">Routing</a> <a rel="next" href="/deploying">Deploying</a></div></main>`,
  ),
  'documentation: the fields of a type': site(
    'pondlog',
    'Struct Retry',
    `<main id="content"><h1>+Struct Retry+</h1>${paragraphs('Says how often a failed write is tried again, and how long to wait in between.')}
    ${each(
      [
        ['attempts', 'u32', 'How many times the write is tried before its line is given up for lost.'],
        ['pause', 'Duration', 'How long to wait after the first failure. Each later wait is twice as long.'],
        ['jitter', 'bool', 'Whether each wait is made a little longer or shorter at random, to spread the load.'],
      ],
      (name, type, text) =>
        `<div class="field-header"><code>+${name}:+ <a href="/${type}">+${type}+</a></code></div><div class="docblock">${paragraphs(text)}</div>`,
    )}</main>`,
  ),
  'forum: a thread with its authors': site(
    'Hull and Keel',
    'Leaking stern gland',
    `<main id="content"><h1>+Leaking stern gland+</h1>${each(
      [
        [
          'marsh_harrier',
          'It drips about once a second when the engine runs. Is that too much, or should I leave it alone?',
        ],
        [
          'OldCaulker',
          'A few drops a minute is right. Tighten each nut by a quarter turn, and feel whether it gets warm.',
        ],
        ['tern22', 'If tightening does not help, the packing is worn out. Replacing it takes an hour between tides.'],
      ],
      (author, text) =>
        `<div class="post"><div class="post-author"><a href="/u">+${author}+</a></div><div class="post-body">${paragraphs(text)}</div><div class="post-actions"><a href="/q">Quote</a> <a href="/r">Report</a></div></div>`,
    )}</main>`,
  ),
  'forum: a thread that stands in noscript': `<!doctype html><title>Seedlings fall over</title><body><div id="app"></div><noscript>
    <div class="container"><h1>+Seedlings fall over+</h1>${each(
      [
        'My tomato seedlings topple a week after they come up, and their stems look pinched at the soil.',
        'That is damping off. Water from below, sow more thinly, and open the window for an hour each day.',
      ],
      (text) => `<article><div class="post-body">${paragraphs(text)}</div></article>`,
    )}</div></noscript></body>`,
  'product: with its price, and others below': site(
    'Fenwick Hearth',
    'Copper kettle, 2 litres',
    `<main id="content"><div class="product"><div class="summary"><h1>+Copper kettle, 2 litres+</h1><div class="price">+£68.00+</div>
    <form class="cart"><button>Add to cart</button></form></div>
    <div class="product-description">${paragraphs('Spun from one sheet of copper and lined with tin, it boils a litre in four minutes on gas.', 'The handle is wrapped in cane, which stays cool enough to hold without a cloth.')}</div></div>
    <section class="related-products"><h2>You may also like</h2><ul>${each(
      [
        ['Tea caddy', 12],
        ['Trivet', 9],
        ['Toast rack', 15],
      ],
      (name, price) => `<li><a href="/p">${name}</a><div class="price">£${price}.00</div></li>`,
    )}</ul></section></main>`,
  ),
  'collection: products with their prices': site(
    'Fenwick Hearth',
    'Baking tins',
    `<main id="content"><h1>+Baking tins+</h1><div class="collection-description">${paragraphs('All our tins are folded from heavy steel, so they heat evenly and do not warp in a hot oven.')}</div>
    <div class="product-grid">${each(
      [
        ['Loaf tin', 14, 'Takes a kilo of dough, and has straight sides for even slices of bread.'],
        ['Tart ring', 8, 'Has small holes all round, so that the pastry dries and browns at the edge.'],
        ['Bun tray', 17, 'Holds twelve buns in shallow cups, with a wide rim that is easy to grip.'],
      ],
      (name, price, text) =>
        `<div class="product-card"><h2><a href="/p">+${name}+</a></h2>${paragraphs(text)}<div class="price">+£${price}.00+</div></div>`,
    )}</div></main>`,
  ),
  'listing: posts with their titles': site(
    'Plot Nine',
    'Fruit notes',
    `<main id="content"><h1>+Fruit notes+</h1><div class="posts">${each(
      [
        ['Netting cherries', 'The birds take them a day before they are ripe, so the net has to be on by midsummer.'],
        ['Thinning plums', 'Leave one fruit to each hand of branch, or the weight will split the tree in August.'],
        ['Moving a gooseberry', 'Do it in November, with as much root as you can lift, and cut the top back by half.'],
      ],
      (title, text) =>
        `<article><header><a class="entry-title" href="/n">+${title}+</a></header><div class="entry-content">${paragraphs(text)}</div></article>`,
    )}</div></main>`,
  ),
  'service: with figures and questions': site(
    'Swift Sweeps',
    'Chimney sweeping',
    `<main id="content"><section class="hero"><h1>+Chimney sweeping+</h1>${paragraphs('We sweep open fires and stoves across the county, and leave the room as clean as we found it.')}</section>
    <section><div class="row">${each(
      [
        ['2,400', 'chimneys a year'],
        ['18', 'years in the trade'],
        ['45', 'minutes a visit'],
      ],
      (figure, label) => `<div class="col"><div class="figure">+${figure}+</div><div>+${label}+</div></div>`,
    )}</div></section>
    <section><h2>+Questions+</h2>${each(
      [
        [
          'How often is it needed?',
          'Once a year for coal or dry wood, and twice if the stove burns every day of the winter.',
        ],
        [
          'Must the fire be out?',
          'Yes, for twelve hours before we come, so that the flue is cold enough for the brushes.',
        ],
      ],
      (question, answer) =>
        `<div class="faq"><div><button>+${question}+</button></div><div>${paragraphs(answer)}</div></div>`,
    )}</section></main>
    <div class="newsletter"><p>Subscribe to our newsletter for offers.</p><form><input type="email"><button>Sign up</button></form></div>`,
  ),
};
