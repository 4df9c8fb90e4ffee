// Goes through the blocks of a stylesheet, and recovers from errors as a browser does.
import { find, withoutComments } from './syntax.js';

/** Is told what one block holds. The stylesheet itself is the outermost block. */
export interface BlockReader {
  readonly holdsDeclarations: boolean;
  readDeclarations(css: string): void;
  /** An at-rule without a block. */
  readStatement(prelude: string): void;
  /** The reader for an inner block, or null to step over it. */
  enter(prelude: string): BlockReader | null;
}

const BLANK = /\s*(?:\/\*[\s\S]*?(?:\*\/|$)|<!--|-->)?/y;

/** A rule with nothing in it that could hide a brace. Most are so, and this reads one in a single step. */
const PLAIN_RULE = /\s*([\w.#*][^{}()[\]"'\\/]*)\{([^{}()[\]"'\\/]*)\}/y;

function skipBlanks(css: string, start: number): number {
  for (let index = start; ; index = BLANK.lastIndex) {
    BLANK.lastIndex = index;
    if (!BLANK.test(css) || BLANK.lastIndex === index) return index;
  }
}

/** Declarations run to the end of their block, or to the last semicolon before a nested rule. */
function endOfDeclarations(css: string, start: number): number {
  const brace = find(css, start, '{}');
  if (css[brace] !== '{') return brace;
  let end = start;
  for (let stop = find(css, end, ';{'); stop < brace; stop = find(css, end, ';{')) end = stop + 1;
  return end;
}

export function readBlocks(css: string, outermost: BlockReader): void {
  const outer: BlockReader[] = [];
  let reader = outermost;
  for (let index = 0; index < css.length; ) {
    if (reader.holdsDeclarations) {
      const end = endOfDeclarations(css, index);
      reader.readDeclarations(css.slice(index, end));
      index = end;
    }
    PLAIN_RULE.lastIndex = index;
    const plain = PLAIN_RULE.exec(css);
    if (plain !== null) {
      index = PLAIN_RULE.lastIndex;
      reader.enter(plain[1] as string)?.readDeclarations(plain[2] as string);
      continue;
    }
    index = skipBlanks(css, index);
    const isNested = outer.length > 0;
    if (isNested && css[index] === '}') {
      reader = outer.pop() as BlockReader;
      index++;
      continue;
    }
    const stops = css[index] === '@' ? '{;' : '{';
    const end = find(css, index, isNested ? `${stops}}` : stops);
    const prelude = withoutComments(css.slice(index, end));
    if (css[end] === '{') {
      const inner = reader.enter(prelude);
      if (inner !== null) outer.push(reader);
      reader = inner ?? reader;
      index = (inner === null ? find(css, end + 1, '}') : end) + 1;
    } else if (css[end] === ';') {
      reader.readStatement(prelude);
      index = end + 1;
    } else {
      index = end;
    }
  }
}
