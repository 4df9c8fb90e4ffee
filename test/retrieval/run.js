// Whether chunks help retrieval: one BM25 engine over a manual, asked the entries of that manual's own index.
// After a build and `npm install --prefix test/retrieval`: node test/retrieval/run.js INDEX_PAGE [SIZE]
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RecursiveCharacterTextSplitter } from '@langchain/textsplitters';
import MiniSearch from 'minisearch';
import { extract } from '../../dist/esm/index.js';
import { questionsOf } from './questions.js';

const [indexPage, sizeArgument = '1000'] = process.argv.slice(2);
const size = Number(sizeArgument);
const MOST_QUESTIONS = 1000;
/** A chunk answers if it has any of this many characters from the link's target on. */
const ANSWER_LENGTH = 200;
const RANKS = [1, 5];
const INDEX_PAGE = /(?:genindex.*|bookindex|modindex|-Index)\.html$/;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

function readPages(folder) {
  const files = readdirSync(folder, { recursive: true }).filter(
    (file) => file.endsWith('.html') && !INDEX_PAGE.test(file),
  );
  return new Map(
    files.sort().map((file) => {
      const html = readFileSync(join(folder, file), 'utf8');
      return [file, { html, ...extract(html, { add: ['chunks'], size, offsets: true }) }];
    }),
  );
}

/** Found through the source, so that it owes nothing to sections or anchors. */
function answerAt(pages, [file, id]) {
  const page = pages.get(file);
  const target = page ? Math.max(page.html.indexOf(` id="${id}"`), page.html.indexOf(`<a name="${id}"`)) : -1;
  const start =
    target === -1 ? -1 : page.offsets.findIndex((offset, index) => offset > target && /\S/.test(page.text[index]));
  return start === -1 ? [] : [{ file, start, end: start + ANSWER_LENGTH }];
}

function sampleQuestions(pages) {
  const all = [...questionsOf(readFileSync(indexPage, 'utf8'))];
  const step = Math.max(1, all.length / MOST_QUESTIONS);
  return Array.from({ length: Math.min(all.length, MOST_QUESTIONS) }, (_, index) => all[Math.floor(index * step)])
    .map(([question, targets]) => ({ question, answers: targets.flatMap((target) => answerAt(pages, target)) }))
    .filter(({ answers }) => answers.length > 0);
}

/** LangChain cuts the same text, so only the cuts and the headings differ. */
async function split({ text }, chunkOverlap) {
  const texts = await new RecursiveCharacterTextSplitter({ chunkSize: size, chunkOverlap }).splitText(text);
  let end = 0;
  return texts.map((piece) => {
    const start = text.indexOf(piece, end - chunkOverlap);
    end = start + piece.length;
    return { text: piece, start, end };
  });
}

const titled = (pieces, { title }) => pieces.map((piece) => ({ ...piece, headings: title }));
const CONTENDERS = {
  LangChain: (page) => split(page, 0),
  'LangChain, page title': async (page) => titled(await split(page, 0), page),
  'LangChain, page title, overlap': async (page) => titled(await split(page, size / 5), page),
  plaintree: ({ chunks }) => chunks,
  'plaintree, path': ({ chunks }) => chunks.map((chunk) => ({ ...chunk, headings: chunk.path.join(' ') })),
};

async function score(piecesOf, pages, questions) {
  const pieces = [];
  for (const [file, page] of pages)
    for (const piece of await piecesOf(page)) pieces.push({ ...piece, file, id: pieces.length });
  const engine = new MiniSearch({ fields: ['text', 'headings'], tokenize: (text) => text.match(WORD) ?? [] });
  engine.addAll(pieces);
  const ranks = questions.map(({ question, answers }) =>
    engine
      .search(question)
      .slice(0, RANKS.at(-1))
      .map(({ id }) => pieces[id])
      .findIndex(({ file, start, end }) =>
        answers.some((answer) => answer.file === file && answer.start < end && start < answer.end),
      ),
  );
  return {
    chunks: pieces.length,
    'mean length': Math.round(pieces.reduce((sum, { text }) => sum + text.length, 0) / pieces.length),
    ...Object.fromEntries(
      RANKS.map((most) => [`in top ${most}`, ranks.filter((rank) => rank !== -1 && rank < most).length]),
    ),
  };
}

const pages = readPages(dirname(indexPage));
const questions = sampleQuestions(pages);
console.log(`${pages.size} pages, ${questions.length} questions, size ${size}`);
const scores = {};
for (const [name, piecesOf] of Object.entries(CONTENDERS)) scores[name] = await score(piecesOf, pages, questions);
console.table(scores);
