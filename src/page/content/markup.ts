// What the tags and attributes of its elements say about a region.
import { maskOf } from '../../core/parse/attributes.js';
import type { Element } from '../../core/parse/tree.js';
import { type Box, Role } from '../../core/style/box.js';
import { byName } from '../../core/text/name-table.js';
import { type Block, Landmark, type Region } from './region.js';
import { mix, readNames } from './words.js';

/** By tag or ARIA role. */
const LANDMARKS = byName({
  'nav navigation menu menubar search': Landmark.Navigation,
  'aside complementary dialog': Landmark.Aside,
  'footer contentinfo': Landmark.Footer,
  'header banner': Landmark.Header,
  main: Landmark.Main,
  article: Landmark.Article,
  form: Landmark.Form,
  figure: Landmark.Figure,
});

/** In rising order of how often they hold running text. Any other tag counts as a `div`. */
const TAGS = ['option', 'summary', 'div', 'li', 'td', 'th', 'dd', 'dt', 'figcaption', 'blockquote', 'pre', 'p'];
const TAG_NUMBERS = new Map(TAGS.map((name, index) => [name, index + 1]));
const DIVISION = 3;

const RARE_NAMES = maskOf('id', 'role', 'itemprop');
const LINK_RELATIONS = maskOf('rel', 'accesskey');

/** Inline elements, such as custom ones, are looked at only this far up. */
const MOST_WRAPPERS = 2;
const PATH_BITS = 0x3fffffff;

/** Adds the names of the inline elements from `inner` up to `outer`. Those of `body` describe the whole page. */
export function readWrappers(inner: Element | null, outer: Element, names: number[]): void {
  for (let left = MOST_WRAPPERS, at = inner; left > 0 && at !== outer && at !== null; left--, at = at.parent) {
    if (at.name === 'body') return;
    readNames(at.name, names);
    readNames(at.attributes.get('class'), names);
  }
}

/** A sum, so that a path is the same however its elements are divided among regions. */
export function joinPaths(outer: number, inner: number): number {
  return (outer + inner) & PATH_BITS;
}

/** Makes `element` the outermost of the region's. Its names go at the end of `names`, after those of the others. */
export function wrapIn(region: Region, element: Element, box: Box, names: number[]): void {
  const { attributes } = element;
  const tag = readNames(element.name, names);
  const classes = attributes.get('class');
  region.element = element;
  region.elements++;
  region.roles |= box.roles;
  region.tag ||= TAG_NUMBERS.get(element.name) ?? DIVISION;
  region.landmarks |= LANDMARKS.get(element.name) ?? Landmark.None;
  region.path = joinPaths(region.path, mix(tag, readNames(classes, names)));
  if (box.roles & Role.Heading) region.level = box.level;
  if (!attributes.mayHave(RARE_NAMES)) return;
  const role = attributes.get('role');
  const id = attributes.get('id');
  if (role !== undefined) region.landmarks |= LANDMARKS.get(role) ?? Landmark.None;
  if (id && box.roles & Role.Term) region.isEntry = true;
  if (id && !namesASubject(box, classes || element.name)) readNames(id, names);
  readNames(role, names);
  readNames(attributes.get('itemprop'), names);
}

/** The id of a section, a heading or an entry gives its subject and not its purpose. */
function namesASubject({ roles }: Box, name: string): boolean {
  return (roles & (Role.Heading | Role.Term)) !== 0 || /^\s*sect(?:ion|\d)\s*$/.test(name);
}

/** Whether it links to another page, and not to a place in this one. */
export function linksAway({ link }: Block): boolean {
  return link !== null && !link.attributes.get('href')?.startsWith('#');
}

export function turnsPage({ attributes }: Element): boolean {
  if (!attributes.mayHave(LINK_RELATIONS)) return false;
  const [key, relation] = [attributes.get('accesskey'), attributes.get('rel')];
  return (key !== undefined && /^[np]$/i.test(key)) || (relation !== undefined && /^(?:prev|next)/i.test(relation));
}
