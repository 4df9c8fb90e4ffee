import { WhiteSpace } from '../css/style.js';
import { Flow } from './flow.js';
import { Recorder } from './recorder.js';

/** A string such as an attribute's value, cleaned like any other text and on one line. */
export function cleanLine(text: string): string {
  const recorder = new Recorder(null, null);
  new Flow(recorder).text(text, WhiteSpace.Normal, 0);
  return recorder.finish().text;
}
