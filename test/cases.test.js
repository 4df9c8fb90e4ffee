// The files in cases/ hold small inputs with model-labelled results.
import { readdirSync, readFileSync } from 'node:fs';
import * as tags from '../src/api/tags.js';
import * as entities from '../src/helpers/entities/index.js';
import * as core from '../src/index.js';

const api = { ...core, ...entities, ...tags };

describe.each(readdirSync('test/cases'))('%s', (file) => {
  test.each(JSON.parse(readFileSync(`test/cases/${file}`, 'utf8')))('$id', (example) => {
    expect.hasAssertions();
    const call = () => api[example.call](...example.args);
    if (example.throws) {
      expect(call).toThrow(expect.objectContaining({ code: example.throws }));
      return;
    }
    const picked = example.pick ? call()[example.pick] : call();
    const value = typeof picked === 'object' && picked?.[Symbol.iterator] ? [...picked] : picked;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    if ('equals' in example) expect(value).toEqual(example.equals);
    if ('has' in example) expect(value).toMatchObject(example.has);
    if ('ink' in example) expect(text.replace(/\s/g, '')).toBe(example.ink);
    for (const part of example.contains ?? []) expect(text).toContain(part);
    for (const source of example.matches ?? []) expect(text).toMatch(new RegExp(source, 'mu'));
    for (const part of example.excludes ?? []) expect(text).not.toContain(part);
  });
});
