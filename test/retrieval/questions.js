// Reads a manual's own index. Each entry is a question, and the places that it links to are its answers.
import { parseHTML } from 'linkedom';

function ownText(element, isOwn) {
  return [...(element?.childNodes ?? [])]
    .filter((node) => node.nodeName === '#text' || isOwn(node))
    .map((node) => node.textContent)
    .join(' ');
}

/** For each generator, its links and the words of a link's entry. A section's title is never part of a question. */
const INDEXES = {
  Sphinx: [
    'table.genindextable a',
    (link) => {
      const entry = link.closest('li');
      const words = (item) => ownText(item, (node) => node === item.firstElementChild && node.nodeName === 'A');
      return `${words(entry.parentElement.closest('li'))} ${words(entry)}`;
    },
  ],
  DocBook: [
    '.indexdiv a.indexterm',
    (link) =>
      [link.closest('dd')?.previousElementSibling, link.closest('dt')]
        .map((term) => ownText(term, () => false))
        .join(' '),
  ],
  Texinfo: ['table[class*=index] td:nth-child(2) a', (link) => link.textContent],
};

/** A map from each question to its answers, as `[file, id]`. A link to a whole page marks no place, and is passed over. */
export function questionsOf(indexHtml) {
  const { document } = parseHTML(indexHtml);
  const questions = new Map();
  for (const [selector, wordsOf] of Object.values(INDEXES)) {
    for (const link of document.querySelectorAll(selector)) {
      const [file, id] = (link.getAttribute('href') ?? '').split('#').map(decodeURIComponent);
      const question = wordsOf(link)
        .replace(/[\s,]+/g, ' ')
        .trim();
      if (file && id && /\p{L}/u.test(question))
        questions.set(question, [...(questions.get(question) ?? []), [file, id]]);
    }
  }
  return questions;
}
