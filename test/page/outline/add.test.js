import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { chunk, count, extract, toMarkdown } from '../../../src/index.js';
import { check, markup, tableMarkup } from '../../support/markup.js';
import { folderWith, run } from '../../support/run.js';

test('each addition is what its own function gives, and the rest of the record is unchanged', () => {
  const common = fc.constantFrom({}, { links: 'footnote', images: 'alt' }, { content: 'main', cellSeparator: ' | ' });
  check(
    fc.property(fc.oneof(markup, tableMarkup), common, fc.constantFrom('text', 'markdown'), (html, options, format) => {
      const add = ['markdown', 'chunks', 'counts', 'tables', 'images', 'jsonLd'];
      const own = { size: 20, format, wordsPerMinute: 3, frontMatter: true };
      const { markdown, chunks, counts, tables, images, jsonLd, ...record } = extract(html, {
        ...options,
        ...own,
        add,
      });
      expect(markdown).toBe(toMarkdown(html, { ...options, frontMatter: true }));
      expect({ tables, images, jsonLd }).toEqual(
        Object.fromEntries(add.slice(3).map((name) => [name, extract(html, { ...options, add: [name] })[name]])),
      );
      expect(record).toEqual(extract(html, options));
      expect(chunks).toEqual(chunk(html, { ...options, size: 20, format }));
      expect(counts).toEqual(count(html, { ...options, wordsPerMinute: 3 }));
    }),
    300,
  );
});

test('each addition keeps its own defaults', () => {
  const { text, counts, markdown } = extract('<a href=/tea>Tea</a> <img alt=pot>', { add: ['counts', 'markdown'] });
  expect([text, counts.words, markdown]).toEqual(['Tea pot', 1, '[Tea](/tea) pot']);
});

test.each([
  [{ add: 'chunks' }, /add must be a list of names from .*chunks/],
  [{ add: ['toString'] }, /add must be a list/],
  [{ add: ['chunks'], size: 5, overlap: 5 }, /overlap must be less/],
])('refuses %j', (options, message) => {
  expect(() => extract('x', options)).toThrow(message);
});

describe('jsonLd', () => {
  const script = (json, type = 'application/ld+json') => `<script type="${type}">${json}</script>`;
  const jsonLd = (html) => extract(html, { add: ['jsonLd'], root: 'body' }).jsonLd;

  test('has each valid script as it stands, wherever it is', () => {
    const html = `${script('{"name":"A &amp; B"}')}<p>x${script('\ufeff[{"n":1}]', 'Application/LD+JSON; charset=utf-8')}`;
    expect(jsonLd(html)).toEqual([{ name: 'A &amp; B' }, [{ n: 1 }]]);
  });

  test.each([
    ['broken JSON', script('{"a":')],
    ['a value that is no object', script('"tea"')],
    ['other JSON', script('{}', 'application/json')],
    ['a template', `<template>${script('{}')}</template>`],
    ['a value too deep to be written as JSON', script('['.repeat(50_000) + ']'.repeat(50_000))],
  ])('leaves out %s', (_, html) => {
    expect(jsonLd(html)).toEqual([]);
  });
});

test('the type of the record follows add', () => {
  const source = `import { type Addition, extract, type Table } from ${JSON.stringify(resolve('dist/esm/index.js'))};
    const record = extract('', { add: ['markdown', 'tables'], size: 500 });
    export const known: [string, Table[], number | null] = [record.markdown, record.tables, record.confidence];
    // @ts-expect-error
    record.chunks;
    // @ts-expect-error
    extract('').markdown;
    // @ts-expect-error
    extract('', { add: ['tea'] });
    declare const add: Addition[];
    export const maybe: string | undefined = extract('', { add }).markdown;
    // @ts-expect-error
    export const sure: string = extract('', { add }).markdown;`;
  const file = join(folderWith({ 'use.mts': source }), 'use.mts');
  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext'];
  expect(run('npx', ['tsc', ...flags, file])).toMatchObject({ status: 0, stdout: '' });
});
