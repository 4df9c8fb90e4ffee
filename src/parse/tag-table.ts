import { html } from 'parse5';
import type { Element } from './tree.js';

const { UNKNOWN } = html.TAG_ID;

/** Values by tag name. For the tags that parse5 has numbered, an array is several times faster than a map. */
export class TagTable<Value> {
  private readonly byId: (Value | undefined)[] = Object.keys(html.TAG_ID).map(() => undefined);

  constructor(private readonly byName: ReadonlyMap<string, Value>) {
    for (const [name, value] of byName) this.byId[html.getTagID(name)] = value;
  }

  get({ tagId, name }: Element): Value | undefined {
    return tagId === UNKNOWN ? this.byName.get(name) : this.byId[tagId];
  }
}
