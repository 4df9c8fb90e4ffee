// Options that come from a file, or from learning, and how they join those of the flags.
import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { onDisk } from './file-names.js';
import { type Options, UsageError } from './job.js';
import { reasonOf } from './printable.js';

const LISTS = ['root', 'exclude', 'rules', 'markers', 'add'];

/** `problemWith` says why the value will not do, if it will not. */
function readJson<Value>(flag: string, file: string, problemWith: (value: unknown) => string | undefined): Value {
  try {
    const text = legacyHookDecode(readFileSync(onDisk(file)));
    if (text.includes('\ufffd')) throw new Error('not valid UTF-8');
    const value = JSON.parse(text);
    const problem = problemWith(value);
    if (problem === undefined) return value;
    throw new Error(problem);
  } catch (error) {
    throw new UsageError(`${flag} ${file}: ${error instanceof SyntaxError ? 'not JSON: ' : ''}${reasonOf(error)}`);
  }
}

export function readRules(file: string): unknown[] {
  return readJson('--rules', file, (rules) =>
    Array.isArray(rules) ? undefined : 'it must hold a list, such as [{ "selector": ".title", "as": "h2" }]',
  );
}

export function readOptions(file: string, names: string[]): Options {
  return readJson('--options', file, (options) => {
    if (options?.constructor !== Object) return 'it must hold an object, such as { "exclude": ["nav"] }';
    const unknown = Object.keys(options).find((name) => !names.includes(name));
    return unknown === undefined ? undefined : `there is no option "${unknown}". The options are ${names.join(', ')}.`;
  });
}

/** The stronger options win, and lists are joined so that they do: the first root counts, but the last rule. */
export function mergeOptions(weaker: Options, stronger: Options): Options {
  const merged = { ...weaker, ...stronger };
  for (const name of LISTS.filter((each) => each in weaker && each in stronger)) {
    merged[name] = (name === 'root' ? [stronger[name], weaker[name]] : [weaker[name], stronger[name]]).flat();
  }
  return merged;
}
