export * from '../helpers/tags/tags.js';
export { stripTags } from './strip-tags.js';
