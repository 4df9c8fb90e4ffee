// What mail clients and editors mean by their markup. These rows apply to email alone, after those for pages.
import { Display } from '../box.js';
import type { Convention } from './convention.js';

export const MAIL_CONVENTIONS: Convention[] = [['clients write one for each line', 'div', { display: Display.Line }]];
