import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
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

test('the vector index embeds what has changed, drops what has gone, and survives a run that fails', () => {
  const folder = folderWith();
  cpSync('docs/examples/site', join(folder, 'site'), { recursive: true });
  const log = runModule(`import fs from 'node:fs';
    import { search, updateIndex } from '${pathToFileURL(resolve('docs/examples/site-index.js'))}';
    process.chdir(${JSON.stringify(folder)});
    const words = ['tea', 'ferry', 'tide', 'lime'];
    const embed = async (texts) => texts.map((text) => words.map((word) => text.split(word).length - 1));
    const site = { folder: 'site', baseUrl: 'https://example.com/', model: 'a', embed };
    async function update(label, changes) {
      const result = await updateIndex('index', { ...site, ...changes }).catch((error) => error.code ?? error.message);
      const hits = (await search('index', 'lime tide', embed)).filter(({ score }) => score > 0);
      console.log(label, JSON.stringify(result), ...hits.map(({ link }) => link.slice(site.baseUrl.length)));
    }
    await update('first');
    fs.writeFileSync('site/menu.html', fs.readFileSync('site/menu.html', 'utf8').replace('lemon', 'lime'));
    await update('offline', { embed: () => Promise.reject(new Error('No network')) });
    await update('edited');
    fs.renameSync('site/walks.html', 'site/walks #2.html');
    await update('renamed');
    fs.writeFileSync('site/walks #2.html', fs.readFileSync('site/walks #2.html', 'utf8').replace(/<h2.*tide./s, '<p>'));
    await update('shortened');
    await update('other model', { model: 'b' });
    fs.mkdirSync('empty');
    await update('empty', { folder: 'empty' });
    console.log(...fs.readdirSync('.'));`);
  expect(log.trim().split('\n')).toEqual([
    'first {"chunks":5,"embedded":5} walks.html#lighthouse',
    'offline "No network" walks.html#lighthouse',
    'edited {"chunks":5,"embedded":1} menu.html#cakes walks.html#lighthouse',
    'renamed {"chunks":5,"embedded":0} menu.html#cakes walks%20%232.html#lighthouse',
    'shortened {"chunks":4,"embedded":0} menu.html#cakes',
    'other model {"chunks":4,"embedded":4} menu.html#cakes',
    'empty "TOO_FEW_PAGES" menu.html#cakes',
    'empty index site',
  ]);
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
