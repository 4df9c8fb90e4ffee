// The files of JSON that flags name.
import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { onDisk } from './file-names.js';
import { UsageError } from './job.js';
import { reasonOf } from './printable.js';

export function readRules(file: string): unknown[] {
  try {
    const text = legacyHookDecode(readFileSync(onDisk(file)));
    if (text.includes('\ufffd')) throw new Error('not valid UTF-8');
    const rules: unknown = JSON.parse(text);
    if (Array.isArray(rules)) return rules;
    throw new Error('it must hold a list, such as [{ "selector": ".title", "as": "h2" }]');
  } catch (error) {
    throw new UsageError(`--rules ${file}: ${error instanceof SyntaxError ? 'not JSON: ' : ''}${reasonOf(error)}`);
  }
}
