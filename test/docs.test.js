// Runs the examples in the docs. A js block prints the text block after it; a console block is a transcript.
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { COMMAND, folderWith, run, runModule } from './support/run.js';

const PAGES = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];

const blocks = PAGES.flatMap((page) => {
  const found = [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)];
  return found.map(([, language, code], index) => ({ page, index, language, code, next: found[index + 1] }));
});
const inLanguage = (wanted) => blocks.filter(({ language }) => language === wanted);

const bin = folderWith({ plaintree: `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n` });
chmodSync(join(bin, 'plaintree'), 0o755);

test.each(inLanguage('js'))('$page, block $index', ({ code, next }) => {
  expect([next[1], next[2]]).toEqual(['text', runModule(code)]);
});

test.each(inLanguage('console'))('$page, block $index', ({ code }) => {
  const env = { ...process.env, PATH: `${bin}:${process.env.PATH}` };
  const commands = code.match(/(?<=^\$ ).*/gm);
  const transcript = commands.map(
    (command) => `$ ${command}\n${run('sh', ['-c', `exec 2>&1; ${command}`], { env }).stdout}`,
  );
  expect(transcript.join('')).toBe(code);
});

test('the links between pages lead to files', () => {
  const targets = PAGES.flatMap((page) =>
    Array.from(readFileSync(page, 'utf8').matchAll(/\]\((?!https:|#)([^)#]+)/g), ([, link]) =>
      join(dirname(page), link),
    ),
  );
  expect(targets.length).toBeGreaterThan(0);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
