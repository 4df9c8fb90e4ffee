// The one layout builder. Nothing extends it: an output asks for the spans that it needs, and reads them afterwards.
import { WhiteSpace } from '../css/style.js';
import type { TextSettings } from '../options/types.js';
import { classesOf } from '../parse/short-text.js';
import type { Element, Text } from '../parse/tree.js';
import { type Box, Contents, INLINE, Role, Side } from '../style/box.js';
import * as separators from '../style/separators.js';
import { markAfterNumber } from './digits.js';
import { Edges, endOf } from './edges.js';
import { nestFlatLists } from './flat-lists.js';
import { Flow } from './flow.js';
import type { Layout, Span, Wanted } from './layout.js';
import { LinkPrinter } from './link-printer.js';
import { OffsetLog } from './offset-log.js';
import { Recorder } from './recorder.js';
import { type Page, type Visitor, walk } from './walk.js';
import { hasOtherName, transformed } from './words.js';

/** The roles that can put characters into the line. */
const MARKED = Role.Link | Role.Image | Role.Superscript | Role.Subscript | Role.Struck;

export function layOut(page: Page, settings: TextSettings, wanted: Wanted = {}): Layout {
  const builder = new LayoutBuilder(page, settings, wanted);
  walk(page, builder);
  return builder.finish();
}

class LayoutBuilder implements Visitor {
  private readonly wantedRoles: Role;
  private readonly wantsTextRuns: boolean;
  private readonly recorder: Recorder;
  private readonly flow: Flow;
  private readonly linkPrinter: LinkPrinter | null;
  private readonly edges: Edges;
  private lastRun: Text | null = null;
  private lastLink: Element | null = null;
  private writesAtLastLink = -1;

  constructor(
    private readonly page: Page,
    private readonly settings: TextSettings,
    private readonly wanted: Wanted,
  ) {
    this.wantedRoles = wanted.roles ?? Role.None;
    this.wantsTextRuns = wanted.textRuns === true;
    this.recorder = new Recorder(wanted.breaks ? [] : null, wanted.offsets ? new OffsetLog(page.document.html) : null);
    const nbsp = settings.nbsp === 'space' ? page.styles.medium.nbsp : settings.nbsp;
    this.flow = new Flow(this.recorder, settings.cellSeparator, nbsp, wanted.trailingSpaces);
    this.edges = new Edges(this.flow, settings.lists === 'loose', !wanted.linesInCells);
    const urlRecorder = this.wantedRoles & Role.Url ? this.recorder : null;
    this.linkPrinter = settings.links === 'text' ? null : new LinkPrinter(this.flow, urlRecorder, page, settings);
  }

  text(text: Text, parent: Box): void {
    if (!text.isBlank) this.markNumbers(text);
    const roles = text.isPlaceholder ? Role.Placeholder : Role.None;
    const isRecorded = this.wantsTextRuns || roles & this.wantedRoles;
    if (isRecorded) this.recorder.open(roles, text, INLINE);
    // Between flex or grid items, whitespace is never shown as it stands.
    const collapses = parent.whiteSpace === WhiteSpace.Normal || parent.contents === Contents.Blocks;
    if (text.isBlank && collapses) this.flow.space(text);
    else this.writeRun(text, parent);
    if (isRecorded) this.recorder.close();
  }

  enter(element: Element, box: Box): void {
    // An exponent's mark lies outside its span, so that an output can use another.
    if (box.roles & (Role.Superscript | Role.Subscript)) this.markScript(element, box);
    const span = box.roles & this.wantedRoles ? this.recorder.open(box.roles, element, box) : null;
    this.edges.open(element, box, span);
    if (box.roles & MARKED || box.addsText) this.openMarks(element, box);
  }

  leave(element: Element, box: Box): void {
    const isMarked = box.roles & MARKED || box.addsText;
    if (isMarked && (box.before !== '' || box.after !== '')) this.flow.writeAfter(box.after, element.start);
    if (box.roles & this.wantedRoles) this.closeSpan(element);
    if (isMarked) this.closeMarks(element, box);
    this.edges.close(element, box);
  }

  finish(): Layout {
    this.linkPrinter?.finish();
    const layout = this.recorder.finish();
    return this.wantedRoles & Role.List ? { ...layout, spans: nestFlatLists(layout.spans) } : layout;
  }

  private markNumbers(run: Text): void {
    const { flow, lastRun } = this;
    this.lastRun = run;
    if (lastRun === null || !flow.mayEndInNumber) return;
    flow.text(markAfterNumber(lastRun, run, flow.adjoiningCharacter, this.page), WhiteSpace.Normal, run.start);
  }

  private writeRun(text: Text, { whiteSpace, textTransform }: Box): void {
    const { flow } = this;
    const { chars } = text;
    if (text.isPlaceholder) flow.text(chars, WhiteSpace.Pre, text);
    else if (textTransform !== 'none') flow.text(transformed(chars, textTransform), whiteSpace, text);
    else flow.text(chars, whiteSpace, text, text.firstPhraseEnd);
  }

  private openMarks(element: Element, box: Box): void {
    const { flow } = this;
    const { roles } = box;
    const isApart =
      box.apart & Side.Left ||
      (roles & Role.Struck && separators.isStruckValue(element)) ||
      (roles & Role.Link && !(roles & Role.NoteMarker) && this.touchesOtherLink(element));
    if (isApart) flow.setApart(element.start);
    if (roles & Role.Link) this.linkPrinter?.enter(element);
    if (box.before !== '' || box.after !== '') flow.writeBefore(box.before, element.start);
    if (box.replacement) flow.text(box.replacement, box.whiteSpace, element.start);
    else if (roles & Role.Image && this.settings.images === 'alt') this.writeAltText(element, box);
  }

  private closeMarks(element: Element, { roles, apart }: Box): void {
    const { flow } = this;
    if (roles & Role.Link) {
      this.linkPrinter?.leave(element);
      this.lastLink = element;
      this.writesAtLastLink = flow.writes;
    }
    const isApart =
      apart & Side.Right ||
      (roles & Role.Struck && separators.isStruckValue(element)) ||
      (roles & Role.Superscript && separators.isApartAfterSuperscript(element));
    if (isApart) flow.setApart(endOf(element));
  }

  /** A stylesheet keeps the links of a menu apart. Two with one target and one name are a link that an editor has split. */
  private touchesOtherLink(link: Element): boolean {
    const { lastLink, flow } = this;
    if (lastLink === null || this.writesAtLastLink !== flow.writes || flow.adjoiningCharacter === '') return false;
    const [href, other] = [link.attributes.get('href'), lastLink.attributes.get('href')];
    if (href === undefined || other === undefined) return false;
    return href !== other || href === '#' || hasOtherName(classesOf(link), classesOf(lastLink));
  }

  private markScript(element: Element, { roles, before }: Box): void {
    const previous = this.flow.adjoiningCharacter;
    if (previous === '' || before !== '') return;
    const markBefore = roles & Role.Superscript ? separators.markBeforeSuperscript : separators.markBeforeSubscript;
    this.flow.text(markBefore(element, previous, this.page.styles), WhiteSpace.Normal, element.start);
  }

  private closeSpan(element: Element): void {
    const span = this.recorder.innermost as Span;
    if (span.start === -1) this.writeApart(this.wanted.filler?.(span), element);
    this.recorder.close();
  }

  private writeAltText(image: Element, { replacement }: Box): void {
    this.writeApart((replacement ?? image.attributes.get('alt')?.trim()) || this.wanted.standIn?.(image), image);
  }

  private writeApart(text: string | undefined, { start }: Element): void {
    if (!text) return;
    this.flow.space(start);
    this.flow.text(text, WhiteSpace.Normal, start);
    this.flow.space(start);
  }
}
