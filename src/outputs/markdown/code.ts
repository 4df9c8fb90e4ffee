import { WhiteSpace } from '../../core/css/style.js';
import type { Span } from '../../core/layout/layout.js';
import type { Element } from '../../core/parse/tree.js';
import { Role } from '../../core/style/box.js';

/** How highlighters name a language, in order of trust. The first group is the name. */
const LANGUAGE_CONVENTIONS: [attribute: string, pattern: RegExp][] = [
  ['data-language', /^(\S+)/], // Shiki, Astro, rehype-pretty-code
  ['data-lang', /^(\S+)/], // Hugo
  ['class', /(?:^|\s)lang(?:uage)?-(\S+)/], // the HTML standard, Prism, highlight.js, Rouge
  ['class', /(?:^|\s)highlight-(?:source-|text-)?(\S+)/], // Sphinx, GitHub, MediaWiki
  ['class', /(?:^|\s)brush:\s*([^\s;]+)/], // SyntaxHighlighter, MDN
  ['class', /(?:^|\s)sourceCode\s+(\S+)/], // Pandoc
  ['class', /(?:^|\s)src-(\S+)/], // Org mode
  // GitHub and GitLab. A value of two or three letters is otherwise a human language, as in a poem.
  ['lang', /^(?![a-z]{2,3}(?:[-_]|$))(\S+)$/i],
  ['lang', /^(go|[jt]sx?|py|rb|rs|sh|zsh|bat|asm|cpp|css|csv|ini|lua|php|sql|svg|tex|vim|vue|xml|yml|md)$/i],
];
const LANGUAGE_NAME = /^\w[\w+#.-]{0,31}$/;
// A `math` block would be typeset.
const NO_LANGUAGE = /^(?:none|default|plain(?:text)?|undefined|auto|rouge|math)$/i;
const BACKTICKS = /`+/g;
const SHORTEST_FENCE = 3;

export function isCodeBlock(span: Span): boolean {
  if (span.is(Role.Preformatted)) return true;
  return span.is(Role.Code) && span.is(Role.Block) && span.box.whiteSpace >= WhiteSpace.PreWrap;
}

export function languageOn({ attributes }: Element): string | undefined {
  // Reopened elements would each be searched anew.
  if (attributes.isShared) return undefined;
  return LANGUAGE_CONVENTIONS.map(([name, pattern]) => pattern.exec(attributes.get(name) ?? '')?.[1]).find(
    (name) => name !== undefined && LANGUAGE_NAME.test(name) && !NO_LANGUAGE.test(name),
  );
}

/** More backticks than the code has in a row. */
function fenceFor(code: string, least: number): string {
  const runs: string[] = code.match(BACKTICKS) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}

export function codeBlock(code: string, language: string): string {
  const fence = fenceFor(code, SHORTEST_FENCE);
  return `${fence}${language}\n${code}\n${fence}`;
}

export function codeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  // A renderer takes one space off both ends, if both have one.
  const isPadded = code.startsWith('`') || code.endsWith('`') || (code.startsWith(' ') && code.endsWith(' '));
  return isPadded ? `${fence} ${code} ${fence}` : fence + code + fence;
}
