import { commandLine } from './file-names.js';
import { main } from './program.js';

void main(commandLine());
