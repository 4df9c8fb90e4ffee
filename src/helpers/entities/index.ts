export * from './decode.js';
export * from './escape.js';
export * from './inspect.js';
