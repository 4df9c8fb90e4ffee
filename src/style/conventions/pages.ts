// What generators mean by their markup. Rows that need no generator's name come first in each group.
import { Display, Role, Side, WhiteSpace } from '../box.js';
import {
  CODE_LINE,
  codeLine,
  holdsLines,
  isCopyButton,
  isLineNumbers,
  isLineNumbersCell,
  isUnselectableNumber,
} from './code.js';
import { CONTROL, type Convention, type Meaning, when } from './convention.js';
import { formula, formulaImage, formulaScript, formulaText, isDrawnFormula, isFormulaSaidAgain } from './formulas.js';
import { isBackLink, link, noteMarker, raisedText, selfLink } from './links.js';
import * as shapes from './shapes.js';

const APART: Meaning = { apart: Side.Both };
const ASIDE: Meaning = { role: Role.Aside };
const OPENS: Meaning = { opens: true };

const CONTROLS: Convention[] = [
  ['permalinks, back links and note markers', 'a', link],
  [
    'Sphinx, Docusaurus, markdown-it, GitHub',
    '.headerlink .hash-link .header-anchor .anchor-link .anchorjs-link',
    selfLink,
  ],
  ['DPUB-ARIA, GitHub', '[role=doc-backlink] [data-footnote-backref] [rev=footnote]', when(isBackLink, CONTROL)],
  [
    'Pandoc, kramdown, Hugo',
    '.footnote-back .footnote-backref .reversefootnote .footnote-return',
    when(isBackLink, CONTROL),
  ],
  ['MediaWiki, docutils', '.mw-cite-backlink .backrefs .fn-backref', CONTROL],
  [
    'MediaWiki, DokuWiki, Sphinx, Docusaurus',
    '.mw-editsection .editsection .secedit .viewcode-link .theme-edit-this-page',
    CONTROL,
  ],
  ['copy buttons', 'button clipboard-copy [role=button]', when(isCopyButton, CONTROL)],
  [
    'Sphinx, Hugo, Prism',
    '.copybutton .copy-button .copy-btn .copy-code .copy-to-clipboard',
    when(isCopyButton, CONTROL),
  ],
  ['DPUB-ARIA, EPUB', '[role=doc-pagebreak] [epub:type=pagebreak]', when(shapes.isPageNumber, CONTROL)],
  [
    'Project Gutenberg',
    '.pagenum .pageNum .pageno .pagenumber .x-ebookmaker-pageno',
    when(shapes.isPageNumber, CONTROL),
  ],
  [
    'Material Icons',
    '.material-icons .material-icons-outlined .material-icons-round .material-icons-sharp',
    shapes.iconLigature,
  ],
  [
    'Material Symbols',
    '.material-symbols-outlined .material-symbols-rounded .material-symbols-sharp',
    shapes.iconLigature,
  ],
  ['Material', 'mat-icon md-icon .material-icons-two-tone .google-symbols {isIconFont}', shapes.iconLigature],
];

const CODE: Convention[] = [
  ['line numbers in a cell', 'td', when(isLineNumbersCell, CONTROL)],
  ['line numbers that cannot be selected', '{isUnselectable}', when(isUnselectableNumber, CONTROL)],
  [
    'Pygments, Rouge, Chroma',
    '.linenos .lineno .linenodiv .gutter .rouge-gutter .ln .lnt',
    when(isLineNumbers, CONTROL),
  ],
  [
    'Prism, VitePress, React',
    '.line-number .line-numbers .line-numbers-wrapper .linenumber',
    when(isLineNumbers, CONTROL),
  ],
  ['GitHub, highlight.js, Crayon', '.blob-num .hljs-ln-numbers .crayon-nums', when(isLineNumbers, CONTROL)],
  ['CodeMirror', '.CodeMirror-linenumber .cm-gutters', CONTROL],
  ['Shiki, Prism, rehype-pretty-code', '.line .code-line .token-line [data-line]', codeLine],
  ['Quill, CodeMirror, Crayon', '.ql-code-block .cm-line .CodeMirror-line .crayon-line', CODE_LINE],
  [
    'Quill, CodeMirror, Crayon',
    '.ql-code-block-container .cm-content .CodeMirror-code .crayon-pre',
    { role: Role.Preformatted },
  ],
  ['Doxygen, SyntaxHighlighter', '.fragment .syntaxhighlighter', when(holdsLines, { role: Role.Preformatted })],
  ['GitHub, highlight.js', '.blob-code .hljs-ln-code', { whiteSpace: WhiteSpace.Pre }],
];

const FORMULAS: Convention[] = [
  ['MathML', 'math', formula],
  ['MathJax 3', 'svg', when(isDrawnFormula, CONTROL)],
  ['MathJax 2', 'script', formulaScript],
  ['Sphinx, Pandoc, Arithmatex', '.math .arithmatex', formulaText],
  [
    'MediaWiki, Sphinx, WordPress',
    '.mwe-math-fallback-image-inline .mwe-math-fallback-image-display .math .latex',
    formulaImage,
  ],
  ['KaTeX, MediaWiki', '.katex-html .mwe-math-mathml-a11y', when(isFormulaSaidAgain, CONTROL)],
  [
    'MathJax',
    'mjx-math .MathJax .MathJax_Preview .MathJax_Display .MathJax_SVG .MathJax_CHTML',
    when(isFormulaSaidAgain, CONTROL),
  ],
];

const NOTES: Convention[] = [
  ['raised note markers', 'sup {script}', raisedText],
  ['DPUB-ARIA, EPUB, GitHub', '[role=doc-noteref] [epub:type=noteref] [data-footnote-ref]', noteMarker],
  ['Pandoc, docutils, Substack', '.footnote-ref .footnote-reference .footnote-anchor .fnanchor', noteMarker],
  ['ARIA, DPUB-ARIA', '[role=note] [role=doc-footnote] [role=doc-tip] [role=doc-notice]', ASIDE],
  ['Sphinx, MkDocs, Quarto, docutils', '.admonition .callout .footnote', ASIDE],
  ['docutils', '.footnote .citation', shapes.labelledNote],
  ['docutils', '.label', when(shapes.isNoteLabel, CONTROL)],
  ['DocBook', '.note .tip .warning .caution .important', when(shapes.isTitledNote, ASIDE)],
  ['news themes', '.byline .dateline .entry-meta .post-meta', { role: Role.Surround }],
  ['WordPress', '.wp-caption-text', { role: Role.Caption }],
];

const WIDGETS: Convention[] = [
  ['tabs, accordions, and pages that wait for a script', ':hidden', when(shapes.canBeOpened, OPENS)],
  ['ARIA', '[role=heading] [aria-level]', shapes.ariaHeading],
  ['ARIA', '[role=table] [role=grid] [role=treegrid]', shapes.standsFor('table')],
  ['ARIA', '[role=rowgroup]', shapes.standsFor('tbody')],
  ['ARIA', '[role=paragraph]', shapes.standsFor('p')],
  ['ARIA', '[role=row]', shapes.standsFor('tr')],
  ['ARIA', '[role=cell] [role=gridcell] [role=columnheader] [role=rowheader]', shapes.standsFor('td')],
  ['ARIA', '[role=navigation] [role=complementary]', { role: Role.Surround | Role.Aside }],
  ['ARIA', '[role=banner] [role=contentinfo]', { role: Role.Surround }],
  ['ARIA', 'label [role=tab] [role=button] [role=listitem] [role=tooltip]', APART],
  ['text for screen readers', '.sr-only .visually-hidden .visuallyhidden .screen-reader-text .a-offscreen', APART],
  [
    'Bootstrap, Tufte CSS, pop-ups',
    '.badge .chip .sidenote .marginnote .tooltiptext .tooltip-text .tooltip-content',
    APART,
  ],
];

const STANDARD: Convention[] = [
  ['emoji, drop caps and repeated captions', 'img', shapes.image],
  ['HTML', 'input', shapes.input],
  ['HTML', '[label]', shapes.option],
  ['HTML', 'q', shapes.quotation],
  ['HTML', 'object', when(shapes.showsItsData, CONTROL)],
  ['HTML', 'progress meter', { display: Display.Spaced, replacement: '' }],
];

export const PAGE_CONVENTIONS = [...CONTROLS, ...CODE, ...FORMULAS, ...NOTES, ...WIDGETS, ...STANDARD];
