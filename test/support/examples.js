/** Makes one test of each `[html, text, options]` row. */
export function examplesOf(convert) {
  return (rows) => {
    for (const [html, text, options] of rows) test(html.slice(0, 100), () => expect(convert(html, options)).toBe(text));
  };
}
