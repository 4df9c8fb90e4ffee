// What a convention or a user's rule makes of a tag's box.
import type { Meaning } from '../conventions/convention.js';
import { Box, Contents, Display, DROPPED, Role } from './box.js';
import { htmlBox } from './tag-boxes.js';
import type { Ruling } from './user-rules.js';

/** Most meanings are constants of the table, and each meets few tags. */
const lastBoxes = new WeakMap<Meaning, [tag: Box, box: Box]>();

export function withMeaning(tag: Box, meaning: Meaning): Box {
  if (meaning.replacement || meaning.repeats !== undefined) return derive(tag, meaning);
  const last = lastBoxes.get(meaning);
  if (last?.[0] === tag) return last[1];
  const box = derive(tag, meaning);
  lastBoxes.set(meaning, [tag, box]);
  return box;
}

function derive(tag: Box, meaning: Meaning): Box {
  const base = meaning.as === undefined ? tag : htmlBox(meaning.as);
  if (base === DROPPED) return base;
  if (meaning.isControl) {
    // A control that is a block still keeps its neighbours apart.
    const display = meaning.display ?? base.display;
    return display === Display.Inline || display === Display.Cell ? DROPPED : new Box({ display, replacement: '' });
  }
  const box = new Box(meaning, base);
  const roles = base.roles | box.roles;
  // Only the parser can promise that no text stands between the parts of a table.
  const contents = base === tag ? box.contents : Contents.Any;
  return roles === box.roles && contents === box.contents ? box : new Box({ roles, contents }, box);
}

export function withRuling(tag: Box, convention: Meaning | null, { meaning, style }: Ruling): Box {
  const isLeftOut = convention?.isControl || convention?.replacement === '';
  const undoesConvention = meaning.as !== undefined || (isLeftOut && (style.display || meaning.replacement));
  const own = convention === null || undoesConvention ? tag : withMeaning(tag, convention);
  const box = withMeaning(own, meaning);
  const replacesImage = meaning.replacement !== undefined && box.roles & Role.Image;
  return replacesImage ? new Box({ display: Display.Spaced, roles: Role.None }, box) : box;
}
