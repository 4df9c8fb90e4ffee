// What is kept of a page's elements once its tree has gone, and the selectors that can name them.
import type { Page } from '../../core/layout/walk.js';
import { Role } from '../../core/style/box.js';
import { attributeOf } from '../metadata/field-text.js';

/** Sibling elements that no selector of ours tells apart, such as the middle paragraphs of a text. */
export interface Place {
  parent: Place | null;
  depth: number;
  /** The selectors that say what it is, such as `nav` and `div.footer`. */
  names: string[];
  /** Its tag, and then the selectors that say where it stands, such as `div:first-of-type`. */
  positions: string[];
  /** Its own and those of the elements around it. */
  roles: Role;
  /** Whether it lies in a link to a place on the same page. */
  jumps: boolean;
  /** How many elements it stands for. */
  count: number;
}

type Steps = Pick<Place, 'names' | 'positions'>;

const TELLING_TAG = /^(?:body|main|article|nav|aside|header|footer|[a-z]+(?:-[a-z]+)+)$/;
/** A name that would need escapes in a selector is one for a style, such as `md:w-1/2`. */
const PLAIN_NAME = /^[a-z_\u00c0-\uffff][-\w\u00c0-\uffff]{0,59}$/i;
/** Names that a build makes up, such as `css-1x2y3z`, `navbar_njMd` and `kXyZab`, or that number a page. */
const GENERATED_NAME =
  /^(?:css|sc|jsx|svelte|astro)-|^_[A-Z\d]|\d{3}|\d[a-zA-Z]+\d|_(?=[^_]{4,6}$).*(?:\d[a-zA-Z]|[a-z\d][A-Z]|[A-Z][A-Z\d])|^(?=[a-zA-Z]{5,7}$).+[A-Z].*[A-Z]/;
const NAMING = ['id', 'role', 'class'];
const FROM_START = [':first-of-type', ':nth-of-type(2)'];
const FROM_END = [':last-of-type', ':nth-last-of-type(2)'];
/** Deeper elements count as siblings, so that going up from a place takes bounded time. */
const DEEPEST = 100;
const MOST_STEPS = 10;
const MOST_NAMES = 8;

function isLasting(name: string): boolean {
  return PLAIN_NAME.test(name) && !GENERATED_NAME.test(name);
}

/** `fromStart` and `fromEnd` count the siblings of the same tag before and after it. */
function stepsOf(
  tag: string,
  fromStart: number,
  fromEnd: number,
  [id = '', role = '', classes = '']: (string | undefined)[],
): Steps {
  const byId = isLasting(id) ? [`#${id}`] : [];
  if (!PLAIN_NAME.test(tag)) return { names: byId, positions: [] };
  const names = classes.split(/[\t-\r ]+/).flatMap((name) => (isLasting(name) ? `${tag}.${name}` : []));
  if (TELLING_TAG.test(tag)) names.push(tag);
  if (isLasting(role)) names.push(`${tag}[role=${role}]`);
  const positions = ['', FROM_START[fromStart], FROM_END[fromEnd]].flatMap((end) =>
    end === undefined ? [] : tag + end,
  );
  return { names: [...names, ...byId], positions };
}

function countIn(counts: Map<string, number>, tag: string): number {
  const count = (counts.get(tag) ?? 0) + 1;
  counts.set(tag, count);
  return count;
}

/** Gives each element that a walk has met its place, by its index. */
export function placesOf({ document: { root }, boxes }: Page): Place[] {
  const places: Place[] = new Array(boxes.length);
  places[root.index] = { parent: null, depth: 0, names: [], positions: [], roles: Role.None, jumps: false, count: 1 };
  const knownSteps = new Map<string, Steps>();
  const byParent = new Map<Place, Map<string, Place>>();
  const parents = [root];
  for (const element of parents) {
    const own = places[element.index] as Place;
    const parent = own.depth < DEEPEST ? own : (own.parent as Place);
    const known = byParent.get(parent) ?? new Map<string, Place>();
    byParent.set(parent, known);
    const totals = new Map<string, number>();
    for (let node = element.first; node !== null; node = node.next) if (node.isElement) countIn(totals, node.name);
    const seen = new Map<string, number>();
    for (let child = element.first; child !== null; child = child.next) {
      if (!child.isElement) continue;
      const ordinal = countIn(seen, child.name);
      const box = boxes[child.index];
      if (box === undefined) continue;
      const { name: tag, attributes } = child;
      const fromStart = Math.min(ordinal - 1, FROM_START.length);
      const fromEnd = Math.min((totals.get(tag) as number) - ordinal, FROM_END.length);
      const values = NAMING.map((name) => (attributes.isShared ? attributeOf(child, name) : attributes.get(name)));
      const href = attributes.get('href');
      const roles = parent.roles | (href === undefined ? box.roles & ~Role.Link : box.roles);
      const jumps = parent.jumps || href?.startsWith('#') === true;
      const key = [tag, fromStart, fromEnd, roles, +jumps, ...values].join('\0');
      let place = known.get(key);
      if (place === undefined) {
        const steps = knownSteps.get(key) ?? stepsOf(tag, fromStart, fromEnd, values);
        knownSteps.set(key, steps);
        const { names, positions } = steps;
        place = { parent, depth: parent.depth + 1, names, positions, roles, jumps, count: 0 };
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
  let above = place;
  while (above !== null && !test(above)) above = above.parent;
  return above;
}

export function commonPlace(one: Place, other: Place): Place {
  let [a, b] = [one, other];
  while (a !== b) {
    if (a.depth > b.depth) a = a.parent as Place;
    else b = b.parent as Place;
  }
  return a;
}

/** A place's own names, and the paths to it from the nearest element that has a name. */
export function selectorsFor(place: Place): string[] {
  let [byTags, byPositions] = ['', ''];
  let above = place.parent;
  for (let left = MOST_STEPS; left > 0 && above?.names.length === 0 && above.positions.length > 0; left--) {
    const [tag, ...ends] = above.positions;
    const edges = ends.filter((end) => !end.includes(':nth'));
    byTags = `${tag} > ${byTags}`;
    byPositions = `${edges.length === 2 ? tag : (edges[0] ?? ends[0] ?? tag)} > ${byPositions}`;
    above = above.parent;
  }
  const names = place.names.slice(-MOST_NAMES);
  const starts = above?.names.slice(-MOST_NAMES).flatMap((name) => [`${name} > ${byTags}`, `${name} > ${byPositions}`]);
  return [...names, ...(starts ?? []).flatMap((start) => [...names, ...place.positions].map((step) => start + step))];
}

export function matches(steps: string[], place: Place): boolean {
  let above: Place | null = place;
  for (let at = steps.length - 1; at >= 0; at--, above = above.parent) {
    const step = steps[at] as string;
    if (above === null || !(above.names.includes(step) || above.positions.includes(step))) return false;
  }
  return true;
}
