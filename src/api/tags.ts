export { hasTags, isClosingTag, isSelfClosing, tagBalance, tagName } from '../helpers/tags/questions.js';
export { type Tag, tags } from '../helpers/tags/tags.js';
export { stripTags } from './strip-tags.js';
