// Seeded stand-ins for real input, so that the benchmark runs on a fresh clone.

const WORDS = `the harbour ferry leaves at noon and returns before dusk with post bread timber for all three islands
  although winter storms often keep it in port while crews mend nets paint hulls or argue about tides café naïve`.split(
  /\s+/,
);

function writer(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % limit;
  };
  const times = (count, make, gap = '\n') => Array.from({ length: count }, (_, index) => make(index)).join(gap);
  const words = (count) => times(count, () => WORDS[below(WORDS.length)], ' ');
  const link = () => `<a class="link link-${below(9)}" href="https://example.com/${below(9999)}">${words(2)}</a>`;
  const inline = [link, () => `<b>${words(2)}</b>`, () => `<em>${words(1)}</em>`, () => '&amp;', () => 'it’s'];
  const paragraph = () => `<p>${times(1 + below(4), () => `${words(4 + below(12))} ${inline[below(5)]()}`, ' ')}.</p>`;
  return { below, times, words, link, paragraph };
}

function section({ below, times, words, link, paragraph }, index) {
  const row = () => `<tr>${times(4, () => `<td class="cell">${words(2)}</td>`, '')}</tr>`;
  return `<section id="part-${index}" class="part"><div class="row"><div class="column" data-track="${below(1e6)}">
  <h2>${words(4)}</h2>
  ${times(3 + below(4), paragraph)}
  <figure><img src="/images/${below(1e6)}.jpg" alt="${words(5)}" width="640" height="480"></figure>
  <ul class="cards">${times(6, () => `    <li class="card"><span class="icon"></span> ${link()}</li>`)}</ul>
  ${below(3) === 0 ? `<table>${times(5, row)}</table>` : `<div style="display: none">${words(9)}</div>`}
  <!-- slot ${index} --><script>${times(12, (slot) => `if (n < ${slot}) track("${words(6)}");`)}</script>
</div></div></section>`;
}

function page(seed, length, templateSeed = seed) {
  const write = writer(seed);
  const { times, link } = writer(templateSeed);
  const title = write.words(5);
  let body = `<h1>${title}</h1>`;
  for (let index = 0; body.length < length; index++) body += section(write, index);
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title}</title>
<style>${times(150, (rule) => `.rule-${rule} > a { margin: ${rule}px; color: #333 }`)}</style></head>
<body><nav><ul>${times(30, () => `<li>${link()}</li>`)}</ul></nav><main>${body}</main>
<footer>${times(10, link)}</footer></body></html>`;
}

function email(seed) {
  const { below, times, words, link, paragraph } = writer(seed);
  const font = 'font-family: Helvetica, Arial, sans-serif; font-size: 16px; line-height: 1.4; padding: 8px 0';
  const layout = (html) =>
    `<table role="presentation" width="100%">\n<tr>\n<td style="${font}">${html}</td>\n</tr>\n</table>`;
  const item = () => `<tr><td style="${font}">${words(3)}</td><td align="right">$${below(90)}.50</td></tr>`;
  const rules = times(60, (rule) => `.rule-${rule} { margin: ${rule}px; color: #333 }`);
  const body = `${times(6, () => layout(paragraph()))}${layout(`<table>${times(5, item)}</table>`)}${layout(link())}`;
  return `<!doctype html><html><head><style>${rules} .preheader { display: none }</style></head>
<body><span class="preheader">${words(9)}</span>${layout(layout(body))}</body></html>`;
}

/** As a file would give it: one flat string, not a rope. */
export function flat(text) {
  return Buffer.from(text).toString();
}

function many(count, make) {
  return Array.from({ length: count }, (_, index) => flat(make(index + 1)));
}

export const generate = {
  emails: () => many(40, email),
  pages: () => many(40, (seed) => page(seed, 10_000 + seed * 4000)),
  site: () => many(120, (seed) => page(seed, 2000 + seed * 200, 0)),
  document: (length) => flat(page(1, length)),
};
