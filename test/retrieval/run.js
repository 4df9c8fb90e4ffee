// Whether chunks help retrieval: one BM25 engine over a manual, asked the entries of that manual's own index.
// After a build and `npm install --prefix test/retrieval`: node test/retrieval/run.js INDEX_PAGE [SIZE]
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RecursiveCharacterTextSplitter } from '@langchain/textsplitters';
import MiniSearch from 'minisearch';
import { extract, learnSite } from '../../dist/esm/index.js';
import { questionsOf } from './questions.js';

const [indexPage, sizeArgument = '1000'] = process.argv.slice(2);
const size = Number(sizeArgument);
const MOST_QUESTIONS = 1000;
const LEARNT_PAGES = 30;
/** A chunk answers if it has any of this many characters from the link's target on. */
const ANSWER_LENGTH = 200;
const RANKS = [1, 5];
const INDEX_PAGE = /(?:genindex.*|bookindex|modindex|-Index)\.html$/;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

function evenly(items, most) {
  const step = Math.max(1, items.length / most);
  return Array.from({ length: Math.min(items.length, most) }, (_, index) => items[Math.floor(index * step)]);
}

function readSources(folder) {
  const files = readdirSync(folder, { recursive: true }).filter(
    (file) => file.endsWith('.html') && !INDEX_PAGE.test(file),
  );
  return files.sort().map((file) => [file, readFileSync(join(folder, file), 'utf8')]);
}

function readPages(sources, options) {
  const read = (html) => extract(html, { ...options, add: ['chunks'], size, offsets: true });
  return new Map(sources.map(([file, html]) => [file, { html, ...read(html) }]));
}

/** Found through the source, so that it owes nothing to sections or anchors. */
function answerAt(pages, [file, id]) {
  const page = pages.get(file);
  const target = page ? Math.max(page.html.indexOf(` id="${id}"`), page.html.indexOf(`<a name="${id}"`)) : -1;
  const start =
    target === -1 ? -1 : page.offsets.findIndex((offset, index) => offset > target && /\S/.test(page.text[index]));
  return start === -1 ? [] : [{ file, start, end: start + ANSWER_LENGTH }];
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
const overlapping = async (page) => titled(await split(page, size / 5), page);
const withContext = ({ chunks }) => chunks.map((chunk) => ({ ...chunk, headings: chunk.context }));

async function score(piecesOf, pages, questions) {
  const pieces = [];
  for (const [file, page] of pages)
    for (const piece of await piecesOf(page)) pieces.push({ ...piece, file, id: pieces.length });
  const engine = new MiniSearch({ fields: ['text', 'headings'], tokenize: (text) => text.match(WORD) ?? [] });
  engine.addAll(pieces);
  const ranks = questions.map(([question, targets]) => {
    const answers = targets.flatMap((target) => answerAt(pages, target));
    return engine
      .search(question)
      .slice(0, RANKS.at(-1))
      .map(({ id }) => pieces[id])
      .findIndex(({ file, start, end }) =>
        answers.some((answer) => answer.file === file && answer.start < end && start < answer.end),
      );
  });
  return {
    chunks: pieces.length,
    'mean length': Math.round(pieces.reduce((sum, { text }) => sum + text.length, 0) / pieces.length),
    ...Object.fromEntries(
      RANKS.map((most) => [`in top ${most}`, ranks.filter((rank) => rank !== -1 && rank < most).length]),
    ),
  };
}

const sources = readSources(dirname(indexPage));
const site = learnSite(evenly(sources, LEARNT_PAGES).map(([, html]) => html));
const whole = readPages(sources, {});
const learnt = readPages(sources, { ...site, context: true });
const contenders = {
  LangChain: [(page) => split(page, 0), whole],
  'LangChain, page title': [async (page) => titled(await split(page, 0), page), whole],
  'LangChain, page title, overlap': [overlapping, whole],
  'LangChain, page title, overlap, learnt': [overlapping, learnt],
  plaintree: [({ chunks }) => chunks, whole],
  'plaintree, path': [({ chunks }) => chunks.map((chunk) => ({ ...chunk, headings: chunk.path.join(' ') })), whole],
  'plaintree, context': [withContext, readPages(sources, { context: true })],
  'plaintree, context, learnt': [withContext, learnt],
};

const questions = evenly([...questionsOf(readFileSync(indexPage, 'utf8'))], MOST_QUESTIONS).filter(([, targets]) =>
  targets.some((target) => answerAt(whole, target).length > 0),
);
console.log(`${sources.length} pages, ${questions.length} questions, size ${size}, learnt`, site);
const scores = {};
for (const [name, [piecesOf, pages]] of Object.entries(contenders))
  scores[name] = await score(piecesOf, pages, questions);
console.table(scores);
