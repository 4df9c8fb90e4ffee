// What is kept of a page's elements once its tree has gone, and the selectors that can name them.
import type { Page } from '../../core/layout/walk.js';
import type { Element } from '../../core/parse/tree.js';
import { Role } from '../../core/style/box.js';
import { attributeOf } from '../metadata/field-text.js';

/** Sibling elements that no selector of ours tells apart, such as the middle paragraphs of a text. */
export interface Place {
  parent: Place | null;
  depth: number;
  /** The selectors that say what it is, such as `nav` and `div.footer`. */
  names: string[];
  /** Its tag, and then the selectors that say where it stands, such as `div:first-of-type` and `hr:last-of-type ~ a`. */
  positions: string[];
  /** Its own and those of the elements around it. */
  roles: Role;
  /** Whether it lies in a link to a place on the same page. */
  jumps: boolean;
  /** How many elements it stands for. */
  count: number;
}

const TELLING_TAG = /^(?:body|main|article|nav|aside|header|footer|[a-z]+(?:-[a-z]+)+)$/;
/** A name that would need escapes in a selector is one for a style, such as `md:w-1/2`. */
const PLAIN_NAME = /^[a-z_\u00c0-\uffff][-\w\u00c0-\uffff]{0,59}$/i;
/** Names that a build makes up, such as `css-1x2y3z`, `navbar_njMd` and `kXyZab`, or that number a page. */
const GENERATED_NAME =
  /^(?:css|sc|jsx|svelte|astro)-|^_[A-Z\d]|\d{3}|\d[a-zA-Z]+\d|_(?=[^_]{4,6}$).*(?:\d[a-zA-Z]|[a-z\d][A-Z]|[A-Z][A-Z\d])|^(?=[a-zA-Z]{5,7}$).+[A-Z].*[A-Z]/;
const NAMING = ['id', 'role', 'class'];
const FROM_START = [':first-of-type', ':nth-of-type(2)'];
const FROM_END = [':last-of-type', ':nth-last-of-type(2)'];
/** Older generators put the links and labels of a bar straight into `body`, above all these or below the last rule. */
const DIVIDERS = ['h1', 'h2', 'h3', 'h4', 'hr'];
const LOOSE_TAG = /^(?:[abi]|em|font|img|small|span|strong)$/;
/** Deeper elements count as siblings, so that going up from a place takes bounded time. */
const DEEPEST = 100;
const MOST_STEPS = 10;
const MOST_NAMES = 8;

function isLasting(name: string): boolean {
  return PLAIN_NAME.test(name) && !GENERATED_NAME.test(name);
}

function stepsOf(tag: string, steps: string[], [id = '', role = '', classes = '']: (string | undefined)[]) {
  const byId = isLasting(id) ? [`#${id}`] : [];
  if (!PLAIN_NAME.test(tag)) return { names: byId, positions: [] };
  const names = (classes.match(/[^\t-\r ]+/g) ?? []).filter(isLasting).map((name) => `${tag}.${name}`);
  if (TELLING_TAG.test(tag)) names.push(tag);
  if (isLasting(role)) names.push(`${tag}[role=${role}]`);
  return { names: [...names, ...byId], positions: [tag, ...steps] };
}

function childrenByTag(element: Element): Map<string, number> {
  const counts = new Map<string, number>();
  for (let node = element.first; node !== null; node = node.next)
    if (node.isElement) counts.set(node.name, (counts.get(node.name) ?? 0) + 1);
  return counts;
}

/** The steps that tell a bar from the text, which on other pages may have the same position in `body`. */
function barSteps(child: Element, ends: string[], seen: Map<string, number>, totals: Map<string, number>): string[] {
  const tag = child.name;
  const isRow = ends.length > 0 && (childrenByTag(child).get('a') ?? 0) > 1;
  if (!LOOSE_TAG.test(tag)) return isRow ? ends.map((end) => `${tag}${end}:has(>a~a)`) : [];
  if (!DIVIDERS.some((divider) => seen.has(divider))) return [`${tag}:not(:is(${DIVIDERS.join(', ')}) ~ *)`];
  return seen.has('hr') && seen.get('hr') === totals.get('hr') ? [`hr:last-of-type ~ ${tag}`] : [];
}

/** Gives each element that a walk has met its place, by its index. */
export function placesOf({ document: { root }, boxes }: Page): Place[] {
  const places: Place[] = new Array(boxes.length);
  places[root.index] = { parent: null, depth: 0, names: [], positions: [], roles: Role.None, jumps: false, count: 1 };
  const alike = new Map<string, Place>();
  const byParent = new Map<Place, Map<string, Place>>();
  const parents = [root];
  for (const element of parents) {
    const own = places[element.index] as Place;
    const parent = own.depth < DEEPEST ? own : (own.parent as Place);
    const known = byParent.get(parent) ?? new Map<string, Place>();
    byParent.set(parent, known);
    const totals = childrenByTag(element);
    const seen = new Map<string, number>();
    for (let child = element.first; child !== null; child = child.next) {
      if (!child.isElement) continue;
      const { name: tag, attributes } = child;
      const before = seen.get(tag) ?? 0;
      seen.set(tag, before + 1);
      const box = boxes[child.index];
      if (box === undefined) continue;
      const after = (totals.get(tag) as number) - before - 1;
      const ends = [FROM_START[before], FROM_END[after]].filter((end) => end !== undefined);
      const values = NAMING.map((name) => (attributes.isShared ? attributeOf(child, name) : attributes.get(name)));
      const href = attributes.get('href');
      const roles = parent.roles | (href === undefined ? box.roles & ~Role.Link : box.roles);
      const jumps = parent.jumps || href?.startsWith('#') === true;
      const bars = element.name === 'body' ? barSteps(child, ends, seen, totals) : [];
      const key = `${tag} ${ends[0]}${ends[1]} ${roles} ${jumps} ${bars[0]}\0${values[0]}\0${values[1]}\0${values[2]}`;
      let place = known.get(key);
      if (place === undefined) {
        const { names, positions } = alike.get(key) ?? stepsOf(tag, [...ends.map((end) => tag + end), ...bars], values);
        place = { parent, depth: parent.depth + 1, names, positions, roles, jumps, count: 0 };
        alike.set(key, place);
        known.set(key, place);
      }
      place.count++;
      places[child.index] = place;
      if (child.first !== child.last || child.first?.isElement) parents.push(child);
    }
  }
  return places;
}

/** The nearest place that passes the test, from this one upward. */
export function closest(place: Place | null, test: (place: Place) => boolean): Place | null {
  return place === null || test(place) ? place : closest(place.parent, test);
}

export function commonPlace(one: Place, other: Place): Place {
  if (one === other) return one;
  return one.depth > other.depth ? commonPlace(one.parent as Place, other) : commonPlace(one, other.parent as Place);
}

/** A place's own names, and the paths to it from the nearest element that has a name. */
export function selectorsFor(place: Place): string[] {
  let path = '';
  let above = place.parent;
  for (let left = MOST_STEPS; left > 0 && above?.names.length === 0 && above.positions.length > 0; left--) {
    const [tag, ...ends] = above.positions.filter((step) => !step.includes('~'));
    const edges = ends.filter((end) => !end.includes(':nth'));
    path = `${edges.length === 2 ? tag : (edges[0] ?? ends[0] ?? tag)} > ${path}`;
    above = above.parent;
  }
  const names = place.names.slice(-MOST_NAMES);
  // On another page, `body > a` would match the links in the text as well.
  const steps = [...names, ...place.positions.slice(place.positions.at(-1)?.includes(' ~ ') ? -1 : 0)];
  const starts = above?.names.slice(-MOST_NAMES) ?? [];
  return [...names, ...starts.flatMap((start) => steps.map((step) => `${start} > ${path}${step}`))];
}

export function matches(steps: string[], place: Place | null, at = steps.length - 1): boolean {
  const step = steps[at];
  if (step === undefined || place === null) return step === undefined;
  return (place.names.includes(step) || place.positions.includes(step)) && matches(steps, place.parent, at - 1);
}
