import { readdirSync, readFileSync } from 'node:fs';
import { runModule } from '../support/run.js';

test('the source has every name that training takes from it', () => {
  const exported = runModule(`import { product } from '../train/product.js';
    console.log(Object.keys(product).join(' '));`).split(/\s/);
  const scripts = readdirSync('test/train').filter((file) => /^[\w-]+\.js$/.test(file));
  const source = scripts.map((file) => readFileSync(`test/train/${file}`, 'utf8')).join('\n');
  // The look behind passes over file names such as './product.js'.
  const uses = source.matchAll(/(?<![/'])\bproduct\.(\w+)|\{ ([\w, ]+) \} = product;/g);
  const used = [...uses].flatMap(([, name, names]) => name ?? names.split(', '));
  expect(used).toContain('decide');
  expect(used.filter((name) => !exported.includes(name))).toEqual([]);
});
