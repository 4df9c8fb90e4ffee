// Gives a list that an editor has written flat the spans of an ordinary one, so that no output has to know of it.
import { Role } from '../style/box.js';
import { htmlBox } from '../style/tag-boxes.js';
import { Span } from './layout.js';

/** A flat span is an item without a list, or one piece of a list. Those with no text between them become one list. */
export function nestFlatLists(spans: readonly Span[]): readonly Span[] {
  if (!spans.some(({ box }) => box.isFlat)) return spans;
  const nested: Span[] = [];
  /** By the span around them: the lists that could go on, one for each level. */
  const openLists = new Map<Span | null, Span[]>();
  const listsOfPieces = new Map<Span | null, Span>();
  const lastItems = new Map<Span | null, Span>();
  let empties: Span[] = [];

  /** What a sublist that starts with the span goes into. */
  function holderIn(list: Span, span: Span): Span {
    const item = lastItems.get(list);
    return item?.end === span.previousEnd ? item : list;
  }

  /** The list of the span's level, made if need be and stretched over the span. */
  function listFor(span: Span, isItem: boolean): Span {
    const { parent, box, element } = span;
    let lists = openLists.get(parent) ?? [];
    const goesOn = lists.at(-1)?.end === span.previousEnd && !empties.some((empty) => empty.is(Role.Rule));
    if (!goesOn) lists = isItem && parent?.is(Role.List) ? [parent] : [];
    openLists.set(parent, lists);
    const last = lists.at(-1);
    for (const empty of empties)
      if (last && (empty.parent === parent || empty.parent === last)) empty.parent = holderIn(last, span);
    // An `ol` after a `ul` is another list.
    lists.splice(isItem || lists[box.level]?.element.name === element.name ? box.level + 1 : box.level);
    while (lists.length <= box.level) {
      const listBox = isItem ? htmlBox('ol') : box;
      const outer = lists.at(-1);
      const list = new Span(listBox.roles, element, listBox, outer ? holderIn(outer, span) : parent, span.previousEnd);
      list.start = span.start;
      lists.push(list);
      nested.push(list);
    }
    const list = lists[box.level] as Span;
    for (let above = list; above !== parent; above = above.parent as Span) above.end = span.end;
    return list;
  }

  for (const span of spans) {
    span.parent = listsOfPieces.get(span.parent) ?? span.parent;
    const isItem = span.is(Role.ListItem);
    const list = span.box.isFlat && !span.isEmpty ? listFor(span, isItem) : null;
    if (list !== null && isItem) span.parent = list;
    if (list === null || isItem) nested.push(span);
    else listsOfPieces.set(span, list);
    if (span.isEmpty) empties.push(span);
    else empties = [];
    if (isItem && !span.isEmpty) lastItems.set(span.parent, span);
  }
  return nested;
}
