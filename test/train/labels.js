// Turns a page's label into a target from 0 to 1 and a weight for each block.
import { product } from './product.js';

/** A block of this many words is found in the label by runs of this many. A shorter one is found whole. */
const RUN = 4;
const LONG_BLOCK = 7;
/** What a block with one of trafilatura's phrases weighs, where a whole page's main text weighs about 1. */
const PHRASE_WEIGHT = 0.35;
/** What a page's navigation weighs at the least, however long its text is. */
const LEAST_NAVIGATION = 0.3;

const wordsOf = (text) => text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[\p{L}\p{N}_]+/gu) ?? [];
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The label's words, each of which can be claimed by one block. */
class Label {
  constructor(text) {
    this.words = wordsOf(text);
    this.owners = this.words.map(() => -1);
    this.places = new Map();
    this.words.forEach((word, place) => {
      if (!this.places.has(word)) this.places.set(word, []);
      this.places.get(word).push(place);
    });
  }

  /** Claims the first free occurrence between two places, and returns where it starts, or -1. */
  claim(run, owner, from = 0, to = this.words.length) {
    const fits = (start) => run.every((word, i) => this.words[start + i] === word && this.owners[start + i] < 0);
    const start = this.places.get(run[0])?.find((place) => place >= from && place < to && fits(place)) ?? -1;
    if (start >= 0) this.owners.fill(owner, start, start + run.length);
    return start;
  }

  /** Claims all that it can of a long block, unless that is so little as to be chance. */
  claimRuns(words, owner, leastShare) {
    const claimed = [];
    for (let at = 0; at + RUN <= words.length; ) {
      const run = words.slice(at, at + RUN);
      let place = this.claim(run, owner, claimed.at(-1));
      if (place < 0) place = this.claim(run, owner);
      if (place < 0) at++;
      for (; place >= 0 && at < words.length && this.words[place] === words[at]; at++, place++) {
        if (this.owners[place] >= 0 && this.owners[place] !== owner) break;
        this.owners[place] = owner;
        claimed.push(place);
      }
    }
    if (claimed.length >= leastShare * words.length) return claimed;
    for (const place of claimed) this.owners[place] = -1;
    return [];
  }
}

/** Long blocks are placed first. A short one must then fit next to a placed neighbour, or at least between two. */
function alignedTargets(blocks, label) {
  const targets = blocks.map(() => 0);
  const places = blocks.map(() => -1);
  for (const leastShare of [0.85, 0.3]) {
    blocks.forEach((words, index) => {
      if (words.length < LONG_BLOCK || places[index] >= 0) return;
      const claimed = label.claimRuns(words, index, leastShare);
      targets[index] = Math.min(1, (1.1 * claimed.length) / words.length);
      places[index] = claimed[0] ?? -1;
    });
  }
  const placeShort = (index, reach, slack) => {
    if (places[index] >= 0 || blocks[index].length === 0) return;
    const before = places.slice(Math.max(0, index - reach), index).findLast((place) => place >= 0);
    const after = places.slice(index + 1, index + 1 + reach).find((place) => place >= 0);
    if (before === undefined && after === undefined) return;
    const from = before ?? places.slice(0, index).findLast((place) => place >= 0) ?? 0;
    const to = after ?? places.slice(index + 1).find((place) => place >= 0) ?? label.words.length;
    places[index] = label.claim(blocks[index], index, Math.min(from, to) - slack, Math.max(from, to) + slack);
    if (places[index] >= 0) targets[index] = 1;
  };
  for (const [reach, slack] of [
    [2, 0],
    [8, 0],
    [8, 40],
    [blocks.length, 0],
    [12, label.words.length],
  ]) {
    for (let index = 0; index < blocks.length; index++) placeShort(index, reach, slack);
    for (let index = blocks.length - 1; index >= 0; index--) placeShort(index, reach, slack);
  }
  return targets;
}

/**
 * Many labels stop short, or skip a stretch of a long page. Unlabelled prose that is marked up like most of the label,
 * and whatever stands among it, is taken to be such a gap, and teaches nothing.
 */
function gapsIn(targets, { blocks }) {
  const byPath = new Map();
  for (const [index, { path, length }] of blocks.entries()) {
    byPath.set(path, (byPath.get(path) ?? 0) + length * targets[index]);
  }
  const least = 0.3 * sum([...byPath.values()]);
  const gaps = blocks.map(() => false);
  let last = -1;
  blocks.forEach(({ path, length, linkLength, repeats }, index) => {
    if (byPath.get(path) <= least || length - linkLength < 100 || repeats > 0) return;
    if (targets[index] === 0 && last >= 0 && targets[last] === 0) gaps.fill(true, last, index + 1);
    last = index;
  });
  return gaps;
}

function fromText(texts, text, structure) {
  const blocks = texts.map(wordsOf);
  const label = new Label(text);
  const targets = alignedTargets(blocks, label);
  const found = sum(blocks.map((words, index) => words.length * targets[index]));
  // A label that the page does not hold, as when a script wrote the text, teaches little.
  const trust = Math.min(1, found / (0.7 * label.words.length + 1)) ** 2;
  const scale = 0.9 * found + 0.1 * sum(blocks.map((words) => words.length)) + 50;
  const gaps = gapsIn(targets, structure);
  const weightOf = (words, index) =>
    gaps[index] && targets[index] === 0 ? 0 : Math.min(0.3, (words.length + 2) / scale);
  return { targets, weights: blocks.map((words, index) => trust * weightOf(words, index)) };
}

/** Only a few blocks hold a phrase. Others on the same path are taken to be like them, with less weight. */
function fromPhrases(texts, label, { blocks, root }) {
  const flat = texts.map((text) => text.replace(/\s+/g, ' '));
  const holders = (phrase) => flat.flatMap((text, i) => (text.includes(phrase.replace(/\s+/g, ' ').trim()) ? [i] : []));
  const wanted = label.with.map(holders).flatMap((found) => (found.length === 1 ? found : []));
  const unwanted = label.without.map(holders);
  const pathsOf = (indices) => new Set(indices.map((index) => blocks[index].path));
  const [wantedPaths, unwantedPaths] = [pathsOf(wanted), pathsOf(unwanted.flat())];
  const targets = blocks.map(({ path }) => Number(wantedPaths.has(path)));
  const scale = sum(blocks.map(({ length }, index) => length * targets[index])) + 0.1 * root.length + 250;
  const weights = blocks.map(({ path, landmarks, length, prose, level }, index) => {
    // A short line among paragraphs may as well be a credit or a link to another story.
    if (targets[index] === 1 && prose === 0 && level === 0) return 0;
    const isAround = targets[index] === 0 && landmarks & (product.Landmark.Navigation | product.Landmark.Footer);
    const isKnown = wantedPaths.has(path) !== unwantedPaths.has(path) || isAround;
    return isKnown ? 0.8 * Math.min(0.3, (length + 10) / scale) : 0;
  });
  for (const [target, found] of [...unwanted.map((each) => [0, each]), ...wanted.map((each) => [1, [each]])]) {
    for (const index of found) {
      targets[index] = target;
      weights[index] += PHRASE_WEIGHT / found.length;
    }
  }
  return { targets, weights };
}

function fromNavigation({ navigation, free = navigation }, { blocks, root, survey }) {
  const [isNavigation, isFree] = [navigation, free].map((selector) => {
    const matches = product.compileSelector(selector);
    const isInside = (node) => node !== null && ((node.isElement && matches(node)) || isInside(node.parent));
    const lengthOf = (nodes) => sum(nodes.map(({ chars = '.' }) => chars.trim().length));
    return blocks.map(({ nodesStart, nodesEnd }) => {
      const nodes = survey.nodes.slice(nodesStart, nodesEnd);
      return 2 * lengthOf(nodes.filter(isInside)) > lengthOf(nodes);
    });
  });
  const targets = isNavigation.map((is) => Number(!is));
  // Every heading and entry matters, however short, and so does the little navigation that there is.
  const scale = root.length + 60 * blocks.length;
  const weights = blocks.map(({ length }, index) => {
    if (isNavigation[index])
      return Math.min(0.3, Math.max(LEAST_NAVIGATION / sum(isNavigation), (2 * (length + 60)) / scale));
    return isFree[index] ? 0 : Math.min(0.3, (length + 60) / scale);
  });
  return { targets, weights };
}

export function textOf({ nodesStart, nodesEnd }, { nodes }) {
  return nodes
    .slice(nodesStart, nodesEnd)
    .map((node) => (node.name === 'br' ? ' ' : (node.chars ?? '')))
    .join('');
}

export function labelBlocks({ structure, label }) {
  if (label.navigation) return fromNavigation(label, structure);
  const texts = structure.blocks.map((block) => textOf(block, structure.survey));
  if (label.with) return fromPhrases(texts, label, structure);
  // A post's author and date are left to a rule, since the other sets' labels of threads mostly lack them.
  return fromText(texts, label.posts?.map(({ text }) => text).join('\n') ?? label.text ?? '', structure);
}
