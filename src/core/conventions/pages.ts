// What generators mean by their markup. Rows that need no generator's name come first in each group.
import { PAGE_PROPERTIES } from '../css/properties.js';
import { WhiteSpace } from '../css/style.js';
import { findAbove, isTag } from '../parse/nearby.js';
import { Display, Role, Side } from '../style/box.js';
import type { Medium } from '../style/styles.js';
import { countsLinesBesideIt, isCopyButton, isInCodeTag } from './code.js';
import { CODE_LINE, codeBlock, codeLine, holdsLines, isInToolbar, preformatted } from './code-blocks.js';
import { CONFLUENCE } from './confluence.js';
import { type Convention, control, Holds, type Meaning, when } from './convention.js';
import * as formulas from './formulas.js';
import { image } from './images.js';
import { backLink, isHeading, isOperable, link, namedPermalink, noteMarker, raisedText } from './links.js';
import { hasTypedNumbers, listPiece, QUILL_INDENTS, quillItem, task, wordList } from './lists.js';
import { Conventions } from './lookup.js';
import * as shapes from './shapes.js';

const APART: Meaning = { apart: Side.Both };
const ASIDE: Meaning = { roles: Role.Aside };
const CODE_BLOCK: Meaning = { roles: Role.Preformatted };
/** It is no control, since a link that is itself an icon keeps its URL. */
const ICON: Meaning = { holds: Holds.IconName, display: Display.Spaced, replacement: '' };
const LABEL = control(Holds.Label);
const GUTTER = control(Holds.LineNumbers);
const RENDERING = control(Holds.Formula);

const CONTROLS: Convention[] = [
  ['permalinks, back links and note markers', 'a', link],
  ['Sphinx', '.headerlink', namedPermalink],
  ['Docusaurus', '.hash-link', namedPermalink],
  ['markdown-it', '.header-anchor', namedPermalink],
  ['Jupyter', '.anchor-link', namedPermalink],
  ['AnchorJS', '.anchorjs-link', namedPermalink],
  ['DPUB-ARIA, GitHub', '[role=doc-backlink] [data-footnote-backref] [rev=footnote]', backLink],
  ['Pandoc, kramdown, Hugo', '.footnote-back .footnote-backref .reversefootnote .footnote-return', backLink],
  ['MediaWiki', '.mw-cite-backlink', control(Holds.BackLinks)],
  ['docutils', '.backrefs .fn-backref', control(Holds.BackLinks)],
  ['MediaWiki', '.mw-editsection .editsection', when(isOperable, LABEL)],
  ['DokuWiki', '.secedit', when(isOperable, LABEL)],
  ['Sphinx', '.viewcode-link', when(isOperable, LABEL)],
  ['Docusaurus', '.theme-edit-this-page', when(isOperable, LABEL)],
  ['copy buttons', 'button clipboard-copy [role=button]', when(isCopyButton, LABEL)],
  ['copy buttons', '.copybutton .copy-button .copy-btn .copy-code .copy-to-clipboard', when(isCopyButton, LABEL)],
  ['DPUB-ARIA, EPUB', '[role=doc-pagebreak] [epub:type=pagebreak]', control(Holds.PageNumber)],
  ['Project Gutenberg', '.pagenum .pageNum .pageno .pagenumber .x-ebookmaker-pageno', shapes.bookPage],
  ['Material Icons', 'mat-icon md-icon {isIconFont} .material-icons .material-icons-outlined', ICON],
  ['Material Icons', '.material-icons-round .material-icons-sharp .material-icons-two-tone .google-symbols', ICON],
  ['Material Symbols', '.material-symbols-outlined .material-symbols-rounded .material-symbols-sharp', ICON],
];

/** An email has many cells, and is spared these rows. */
export const CELL_CONVENTIONS: Convention[] = [
  ['line numbers in a cell', 'td', when(countsLinesBesideIt, GUTTER)],
  ['Doxygen', 'tr td', when(shapes.isInSignature, { as: 'span', display: Display.Spaced })],
];

const CODE: Convention[] = [
  ['code beside a toolbar, and with an element for each line', 'pre', preformatted],
  ['code beside a toolbar, with an element for each line, or without a pre', 'code', codeBlock],
  ['toolbars in code', 'button', when(isInToolbar, LABEL)],
  ...CELL_CONVENTIONS,
  ['line numbers that cannot be selected', '{isUnselectable}', when(isInCodeTag, GUTTER)],
  ['Pygments, Rouge, Chroma', '.linenos .lineno .linenodiv .gutter .rouge-gutter .ln .lnt', GUTTER],
  ['Prism, VitePress, React', '.line-number .line-numbers .line-numbers-wrapper .linenumber', GUTTER],
  ['GitHub, highlight.js, Crayon', '.blob-num .hljs-ln-numbers .crayon-nums', GUTTER],
  ['CodeMirror', '.CodeMirror-linenumber .cm-gutters', GUTTER],
  ['Shiki, Prism, rehype-pretty-code', '.line .code-line .token-line [data-line]', codeLine],
  ['Quill, CodeMirror, Crayon', '.ql-code-block .cm-line .CodeMirror-line .crayon-line', CODE_LINE],
  ['Quill, CodeMirror, Crayon', '.ql-code-block-container .cm-content .CodeMirror-code .crayon-pre', CODE_BLOCK],
  ['Doxygen, SyntaxHighlighter', '.fragment .syntaxhighlighter', when(holdsLines, CODE_BLOCK)],
  ['GitHub, highlight.js', '.blob-code .hljs-ln-code', { whiteSpace: WhiteSpace.Pre }],
  ['Doxygen', '.ttc', when(shapes.isDoxygenTooltip, control(Holds.Anything))],
];

const LISTS: Convention[] = [
  ['Google Docs, Notion, Word for the web', 'ul ol', listPiece],
  ['Word for the web', '.ListContainerWrapper', { as: 'span', display: Display.Inline }],
  ['Word', '{msoList}', wordList],
  ['Quill', `[data-list] .${QUILL_INDENTS.join(' .')}`, quillItem],
  ['typed numbers', 'ol', when(hasTypedNumbers, { isOrdered: false })],
  ['ARIA, Google Docs, Notion, Confluence', '[role=checkbox] .checkbox-on .checkbox-off [data-inline-task-id]', task],
  ['Google Docs', '[aria-roledescription=checkbox]', when((_, parent) => parent.isTicked !== null, LABEL)],
];

const FORMULAS: Convention[] = [
  ['MathML', 'math', formulas.formula],
  ['exponents and indices', 'sup sub {verticalAlign}', formulas.compoundScript],
  ['Calibre, journals, Tailwind', '.sup .super .superscript .exponent .align-super', shapes.raisedInteger],
  ['fractions', '.frac .fraction .denominator', { apart: Side.Left }],
  ['MathJax 4', 'mjx-container', formulas.formulaWithTex],
  ['MathJax 4 without TeX, MathML with a prefix', 'mjx-den mjx-script mml:mn m:mn', APART],
  ['MathJax 3', 'svg', when(({ parent }) => parent?.name === 'mjx-container', RENDERING)],
  ['MathJax 2', 'script', formulas.formulaScript],
  ['Sphinx, Pandoc, Arithmatex', '.math .arithmatex', formulas.formulaText],
  ['Sphinx, WordPress', '.math .latex', formulas.formulaImage],
  ['MediaWiki', '.mwe-math-fallback-image-inline .mwe-math-fallback-image-display', formulas.formulaImage],
  ['KaTeX', '.katex-html', formulas.katexRendering],
  ['MediaWiki', '.mwe-math-mathml-a11y', RENDERING],
  ['MathJax', 'mjx-math .MathJax .MathJax_Preview .MathJax_Display .MathJax_SVG .MathJax_CHTML', RENDERING],
];

const NOTES: Convention[] = [
  ['raised note markers', 'sup {verticalAlign}', raisedText],
  ['DPUB-ARIA, EPUB, GitHub', '[role=doc-noteref] [epub:type=noteref] [data-footnote-ref]', noteMarker],
  ['Pandoc, docutils, Substack', '.footnote-ref .footnote-reference .footnote-anchor .fnanchor', noteMarker],
  ['ARIA, DPUB-ARIA', '[role=note] [role=doc-footnote] [role=doc-tip] [role=doc-notice]', ASIDE],
  ['Sphinx, MkDocs, Quarto, docutils', '.admonition .callout .footnote', ASIDE],
  ['docutils', '.footnote .citation', shapes.labelledNote],
  ['docutils', '.label', shapes.noteLabel],
  ['DocBook', '.note .tip .warning .caution .important', when(shapes.isTitledNote, ASIDE)],
  ['news themes', '.byline .dateline .entry-meta .post-meta', { roles: Role.Surround }],
  ['WordPress', '.wp-caption-text', { roles: Role.Caption }],
];

const WIDGETS: Convention[] = [
  ['tabs, accordions, and pages that wait for a script', ':hidden', when(shapes.canBeOpened, { opens: true })],
  ['ARIA', '[role=heading] [aria-level]', shapes.ariaHeading],
  ['ARIA', '[role=table] [role=grid] [role=treegrid]', shapes.standsFor('table')],
  ['ARIA', '[role=rowgroup]', shapes.standsFor('tbody')],
  ['ARIA, Mintlify', '[role=paragraph] [data-as=p]', shapes.standsFor('p')],
  ['ARIA', '[role=row]', shapes.standsFor('tr')],
  ['ARIA', '[role=cell] [role=gridcell] [role=columnheader] [role=rowheader]', shapes.standsFor('td')],
  ['ARIA', '[role=navigation] [role=complementary]', { roles: Role.Surround | Role.Aside }],
  ['ARIA', '[role=banner] [role=contentinfo]', { roles: Role.Surround }],
  ['ARIA', '[role=tooltip]', when((tip) => findAbove(tip, isHeading) !== null, { roles: Role.NoteMarker })],
  ['ARIA', 'label [role=tab] [role=listitem] [role=tooltip]', APART],
  ['Tailwind, Bootstrap', '.block .d-block .paragraph', when(isTag('span'), APART)],
  ['ARIA', '[role=button]', when((_, parent) => parent.whiteSpace < WhiteSpace.PreWrap, APART)],
  ['text for screen readers', '.sr-only .visually-hidden .visuallyhidden .screen-reader-text .a-offscreen', APART],
  ['Bootstrap, Doxygen, Tufte CSS', '.badge .chip .mlabel .sidenote .marginnote', APART],
  ['pop-ups', '.tooltiptext .tooltip-text .tooltip-content', APART],
];

const STANDARD: Convention[] = [
  ['emoji, drop caps and repeated captions', 'img', image],
  ['Teams, Confluence', 'emoji ac:emoticon ac:image', shapes.picture],
  ['Confluence', 'time', shapes.date],
  ['HTML', 'input', shapes.input],
  ['HTML', 'option', shapes.option],
  ['HTML', 'q', shapes.quotation],
  ['HTML', 'object', when(shapes.showsItsData, control(Holds.Anything))],
  ['HTML', 'progress meter', { holds: Holds.Anything, display: Display.Spaced, replacement: '' }],
];

export const PAGE_CONVENTIONS = [CONTROLS, CODE, LISTS, FORMULAS, NOTES, WIDGETS, STANDARD, CONFLUENCE].flat();

export const PAGE: Medium = {
  conventions: new Conventions(PAGE_CONVENTIONS),
  properties: PAGE_PROPERTIES,
  isSelfContained: false,
  readsPlaceholders: false,
  nbsp: 'space',
  hides: null,
  restyle: null,
  printedUrl: (url) => url,
};
