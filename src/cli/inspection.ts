import { type EntityFinding, type EntityFindingKind, inspectEntities } from '../helpers/entities/inspect.js';
import type { Conversion, Input } from './job.js';
import { printableLine } from './printable.js';

const HINTS: Record<EntityFindingKind, string> = {
  'double-escaped': 'Escaped more than once. Find the step that escapes text which is already escaped.',
  'missing-semicolon': 'Add the semicolon, or write &amp; if an ampersand is meant.',
  'unknown-name': 'HTML has no such name. Check the spelling, or use a number.',
  surrogate: 'Half of a UTF-16 pair. Write the whole code point as one number.',
  'out-of-range': 'No character has this number.',
  'bare-ampersand': 'Write &amp;.',
  invisible: 'It cannot be seen, but it makes searches and comparisons fail.',
};

type Located = EntityFinding & { line: number; column: number; hint: string };

/** Columns count code points, from 1. */
function locate(text: string, findings: EntityFinding[]): Located[] {
  let line = 1;
  let column = 1;
  let position = 0;
  return findings.map((finding) => {
    const lines = text.slice(position, finding.start).split(/\r\n?|\n/);
    line += lines.length - 1;
    column = (lines.length > 1 ? 1 : column) + [...(lines.at(-1) as string)].length;
    position = finding.start;
    return { ...finding, line, column, hint: HINTS[finding.kind] };
  });
}

function describe({ kind, source, codePoint, bytes, line, column, hint }: Located, file: string): string {
  const written = source.startsWith('&') ? ` ${source}` : '';
  const identity = codePoint === undefined ? '' : ` (${codePoint}, bytes ${bytes})`;
  return `${printableLine(file)}:${line}:${column}: ${kind}${written}${identity}  ${hint}\n`;
}

export function inspect({ source: text }: Input): Conversion {
  const findings = locate(text, inspectEntities(text));
  return {
    hasFindings: findings.length > 0,
    lines: [{ findings }],
    print: (file) => findings.map((finding) => describe(finding, file)).join(''),
  };
}
