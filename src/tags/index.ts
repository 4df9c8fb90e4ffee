export { hasTags, isClosingTag, isSelfClosing, tagBalance, tagName } from './questions.js';
export { stripTags } from './strip-tags.js';
export { type Tag, tags } from './tags.js';
