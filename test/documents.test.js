// Whole documents beside what each output makes of them, so that a change shows as a diff.
import { readdirSync, readFileSync } from 'node:fs';
import { extract, toEmailText, toMarkdown, toText } from '../src/index.js';

const FOLDER = 'test/fixtures/pages';
const read = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const names = readdirSync(FOLDER).flatMap((file) => /^(.*)\.html$/.exec(file)?.[1] ?? []);

describe.each(names)('%s', (name) => {
  const html = read(`${name}.html`);

  test.each([
    ['txt', toText],
    ['md', toMarkdown],
    ['email.txt', toEmailText],
  ])('%s', (ending, convert) => {
    expect(`${convert(html)}\n`).toBe(read(`${name}.${ending}`));
  });

  test('json', () => {
    expect(extract(html)).toMatchObject(JSON.parse(read(`${name}.json`)));
  });
});
