// Generated addresses, of the characters that are plain in most URLs and mean something in some.
import fc from 'fast-check';

const pick = (list) => fc.constantFrom(...list.split(' '));
const start = pick('/ / / / // # ? ./ ../ a a/ a. https://a javascript: file:/');
const part = pick("a a B 1 _ - / / . .. ? # & = : , + ~ ( ) ' ^ %2e %20 &#58 &lt; é");

export const urls = fc.tuple(start, fc.array(part, { maxLength: 5 })).map(([first, rest]) => first + rest.join(''));
