import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getEncoding } from 'js-tiktoken';
import { COMMAND, folderWith, run, runModule } from '../../support/run.js';

function search(folder, query) {
  const chunks = run(process.execPath, [COMMAND, 'chunk', folder, '--base-url', 'https://example.com/']).stdout;
  return run(process.execPath, ['docs/examples/search.js', query], { input: chunks }).stdout;
}

describe('the MiniSearch example', () => {
  test('finds the first word of a cell, and links to its section', () => {
    expect(search('docs/examples/site', 'bergamot')).toBe(
      'https://example.com/menu.html#teas  Menu > Teas\nEarl Grey\tBergamot & black tea\n',
    );
  });

  test('puts the entry for a name ahead of a mention of it', () => {
    const folder = folderWith({
      'api.html': `<h1>API</h1><p>Call moor first, since moor is safe.
        <dl><dt id="sail">sail()<dd>Leaves.
        <dt id="moor">moor()<dd>Ties up.</dl>`,
    });
    expect(search(folder, 'moor')).toMatch(/^https:\/\/example\.com\/api\.html#moor {2}API > moor\(\)\n/);
  });
});

test('the LangChain recipe gives documents that fit in their tokens and link to their sections', () => {
  const log = Array.from({ length: 40 }, (_, day) => `On day ${day} the tide rose past the quay.`);
  const html = `<h1 id="log">Log</h1><p>${log.join(' ')}<h2 id="日本">日本</h2><p>${'今日は雨です。'.repeat(20)}<|endoftext|>`;
  const documents = JSON.parse(
    runModule(`import { Document } from '@langchain/core/documents';
      import { documentsOf } from '${pathToFileURL(resolve('docs/examples/langchain.js'))}';
      const documents = documentsOf(${JSON.stringify(html)}, 'https://example.com/log', { size: 50, overlap: 15 });
      console.log(JSON.stringify(documents.filter((each) => each instanceof Document)));`),
  );
  const encoding = getEncoding('cl100k_base');
  const counts = documents.map(({ pageContent }) => encoding.encode(pageContent, [], []).length);
  expect(Math.max(...counts)).toBeLessThanOrEqual(50);
  expect(documents[1]).toEqual({
    pageContent: log.slice(3, 7).join(' '),
    metadata: { source: 'https://example.com/log#log', path: ['Log'], tableHeader: null },
  });
  expect(documents.at(-1).pageContent).toMatch(/^今日は.*<\|endoftext\|>$/);
  expect(documents.at(-1).metadata.source).toBe('https://example.com/log#%E6%97%A5%E6%9C%AC');
});
