// A site that scripts draw may put all of its text in one `noscript`, which is then parsed as if the tag were absent.
const MAIN_OR_END_OF_NOSCRIPT = /(<main[\s>]|\srole=["']?main["'\s>])|<\/?noscript/gi;

/** For the `noscript` whose contents start at `start`. */
export function holdsThePage(html: string, start: number): boolean {
  MAIN_OR_END_OF_NOSCRIPT.lastIndex = start;
  return MAIN_OR_END_OF_NOSCRIPT.exec(html)?.[1] !== undefined;
}
