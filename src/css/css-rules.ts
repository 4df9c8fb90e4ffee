// Reads the rules of `<style>` elements that can hide or align something on any screen.
import { tokenize, tokenTypes } from 'css-tree/tokenizer';
import { AttributeAction, parse, type Selector, SelectorType } from 'css-what';
import { type Document, type Element, textInside } from '../parse/tree.js';
import { type Declarations, readDeclarations } from './declarations.js';

/** One compound selector of a rule. */
export interface Step {
  /** What an element must have, as `tag`, `.class` and `#id`. Empty for `*`. */
  keys: string[];
  /** Whether it must be a child of the previous step's match, and not just inside it. */
  isChild: boolean;
}

export interface CssRule {
  steps: Step[];
  specificity: number;
  declarations: Declarations;
}

const EVERY_SCREEN = /(?:^|,)\s*(?:only\s+)?(?:all|screen)\s*(?:,|$)/i;
/** Each step of a selector can cost a look at every element. */
const MOST_STEPS = 16;
const CLASS_WEIGHT = 1 << 10;
const ID_WEIGHT = 1 << 20;

/** Calls back with each top-level rule. At-rules are passed over whole. */
function forEachRule(css: string, onRule: (selectors: string, block: string) => void): void {
  let depth = 0;
  let preludeStart = -1;
  let blockStart = 0;
  const close = (end: number): void => {
    if (css[preludeStart] !== '@') onRule(css.slice(preludeStart, blockStart - 1), css.slice(blockStart, end));
    preludeStart = -1;
  };
  tokenize(css, (type, start, end) => {
    if (depth === 0 && preludeStart === -1) {
      const { WhiteSpace, Comment, CDO, CDC } = tokenTypes;
      if (type === WhiteSpace || type === Comment || type === CDO || type === CDC) return;
      preludeStart = start;
    }
    if (type === tokenTypes.LeftCurlyBracket && depth++ === 0) blockStart = end;
    else if (type === tokenTypes.RightCurlyBracket && depth > 0 && --depth === 0) close(start);
    else if (type === tokenTypes.Semicolon && depth === 0 && css[preludeStart] === '@') preludeStart = -1;
  });
  if (depth > 0) close(css.length);
}

function keyOf(token: Selector): string | null {
  if (token.type === SelectorType.Tag) return token.name.toLowerCase();
  if (token.type !== SelectorType.Attribute) return null;
  if (token.name === 'class' && token.action === AttributeAction.Element) return `.${token.value}`;
  return token.name === 'id' && token.action === AttributeAction.Equals ? `#${token.value}` : null;
}

/** Null for a selector that uses more than tags, classes, ids, and the descendant and child combinators. */
function readSteps(tokens: Selector[]): Step[] | null {
  let step: Step = { keys: [], isChild: false };
  const steps = [step];
  for (const [index, token] of tokens.entries()) {
    if (token.type === SelectorType.Descendant || token.type === SelectorType.Child) {
      if (index === 0 || index === tokens.length - 1 || steps.length === MOST_STEPS) return null;
      step = { keys: [], isChild: token.type === SelectorType.Child };
      steps.push(step);
    } else if (token.type !== SelectorType.Universal) {
      const key = keyOf(token);
      if (key === null) return null;
      step.keys.push(key);
    }
  }
  return steps;
}

function specificityOf(steps: Step[]): number {
  let specificity = 0;
  for (const { keys } of steps) {
    for (const key of keys) specificity += key[0] === '#' ? ID_WEIGHT : key[0] === '.' ? CLASS_WEIGHT : 1;
  }
  return specificity;
}

function parseSelectors(source: string): Selector[][] {
  try {
    return parse(source);
  } catch {
    return [];
  }
}

function applies({ name, attributes }: Element): boolean {
  if (name !== 'style') return false;
  const media = attributes.get('media')?.trim() || 'all';
  const type = attributes.get('type')?.toLowerCase() || 'text/css';
  return type === 'text/css' && EVERY_SCREEN.test(media);
}

/** The text of each `<style>` element that applies on any screen. */
export function sheetsOf({ metadata }: Document): string[] {
  return metadata.filter(applies).map((element) => textInside(element) ?? '');
}

export interface RuleSource {
  selectors: string;
  block: string;
}

export function splitRules(sheets: string[]): RuleSource[] {
  const sources: RuleSource[] = [];
  for (const css of sheets) {
    forEachRule(css, (selectors, block) => sources.push({ selectors, block }));
  }
  return sources;
}

/** The rules that set the property, from weakest to strongest. */
export function readRules(sources: RuleSource[]): CssRule[] {
  const rules: CssRule[] = [];
  for (const { selectors, block } of sources) {
    // What follows a nested rule's brace belongs to other elements or screens.
    const declarations = readDeclarations(block.split('{', 1)[0] as string);
    if (declarations === null) continue;
    for (const tokens of parseSelectors(selectors)) {
      const steps = readSteps(tokens);
      if (steps !== null) rules.push({ steps, specificity: specificityOf(steps), declarations });
    }
  }
  return rules.sort((a, b) => a.specificity - b.specificity);
}
