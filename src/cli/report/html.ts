import { escapeHtml } from '../../helpers/entities/escape.js';
import type { Finding } from '../../outputs/compare/findings.js';
import { printableLine } from '../printable.js';
import { explain, LEFT_OUT, NO_FINDINGS, omissionRows, type Report, type Side, sidesOf } from './content.js';

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.4rem; overflow-wrap: anywhere; }
h2 { font-size: 1.1rem; margin: 1rem 0 0.5rem; }
small { font-weight: normal; opacity: 0.75; margin-left: 0.5rem; }
main { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0 1.5rem; }
pre { margin: 0; padding: 1rem; border: 1px solid #8886; border-radius: 6px; font-size: 0.875rem; }
pre, code { white-space: pre-wrap; overflow-wrap: anywhere; }
mark, code { color: inherit; background: #e5484d38; border-radius: 3px; }
code { margin-left: 0.5rem; padding: 0 0.25rem; }
li { margin: 0.25rem 0; }
.left-out { border-collapse: collapse; width: 100%; font-size: 0.875rem; }
.left-out :is(th, td) { padding: 0.3rem 1rem 0.3rem 0; border-top: 1px solid #8886; vertical-align: top; }
.left-out th { min-width: 12rem; text-align: left; font-weight: normal; opacity: 0.75; }
.left-out td { width: 100%; overflow-wrap: anywhere; }`;

function sideHtml({ title, counts, pieces }: Side): string {
  const marked = pieces.map(({ text, fault }) =>
    fault === null ? escapeHtml(text) : `<mark title="${fault}">${escapeHtml(text)}</mark>`,
  );
  return `<section><h2>${title} <small>${counts}</small></h2>\n<pre>\n${marked.join('')}</pre></section>`;
}

function findingHtml(finding: Finding): string {
  const samples = finding.samples.map((sample) => `<code>${escapeHtml(printableLine(sample))}</code>`);
  return `<li>${explain(finding)} ${samples.join(' ')}</li>`;
}

function omissionHtml(cause: string, text: string, places: string): string {
  return `<tr><th>${escapeHtml(cause)}<td><bdi>${escapeHtml(text)}</bdi>${places && `<small>${places}</small>`}`;
}

/** One page that needs no other file. All of the input is escaped, and the policy forbids scripts besides. */
export function reportPage(subject: string, { file, dropped }: Report, body: string, moreStyle = ''): string {
  const title = `${subject} ${escapeHtml(printableLine(file))}`;
  const rows = omissionRows(dropped, omissionHtml);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}${moreStyle}
</style>
<h1>${title}</h1>
${body}${rows && `\n<h2>${LEFT_OUT}</h2>\n<table class="left-out">\n${rows}\n</table>`}
</html>
`;
}

export function htmlReport(report: Report): string {
  const findings = report.findings.map(findingHtml).join('\n');
  const list =
    findings === '' ? `<p>${NO_FINDINGS}</p>` : `<h2>What the regex got wrong</h2>\n<ul>\n${findings}\n</ul>`;
  const sides = sidesOf(report).map(sideHtml).join('\n');
  return reportPage('Regex and plaintree on', report, `${list}\n<main>\n${sides}\n</main>`);
}
