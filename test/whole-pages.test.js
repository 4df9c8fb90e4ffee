// The text and Markdown of a dozen whole pages, so that a change shows as a diff. Read it before `npm test -- -u`.
// Their main content is tested in content/main-content.test.js.
import { toMarkdown, toText } from '../src/index.js';
import { htmlOf } from './page/content/pages.js';
import { WHOLE_PAGES } from './page/content/whole-pages.js';

describe.each(Object.entries(WHOLE_PAGES))('%s', (_, marked) => {
  test('text', () => {
    expect(toText(htmlOf(marked))).toMatchSnapshot();
  });

  test('Markdown', () => {
    expect(toMarkdown(htmlOf(marked))).toMatchSnapshot();
  });
});
