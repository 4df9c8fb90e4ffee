import fc from 'fast-check';
import { extract } from '../../../src/index.js';
import { check } from '../../support/markup.js';
import { urls } from './urls.js';

const bases = fc.constantFrom(
  'https://example.com',
  'https://example.com/a/b?c#d',
  'http://user:word@EXAMPLE.com:80/a/',
  'https://例え.example:8443/',
  'file:///C:/a/b.html',
);

test('a path from the root leads where a URL parser says', () => {
  const paths = urls.filter((url) => /^\/(?!\/)/.test(url) && !/%.*%/.test(url));
  check(
    fc.property(paths, bases, (path, baseUrl) => {
      const { links } = extract(`<a href="${path.replaceAll('&', '&amp;')}">a</a>`, { baseUrl });
      expect(links[0].href).toBe(new URL(path, baseUrl).href);
    }),
  );
});
