import { Interface } from 'node:readline';
import { Readable } from 'node:stream';
import { types } from 'node:util';

type AnyIterable<Item> = Iterable<Item> | AsyncIterable<Item>;

/** The source may reuse its buffer before a worker gets it, and a view would send the whole of that buffer. */
function withOwnBytes<Item>(item: Item): Item {
  if (types.isArrayBuffer(item)) return item.slice(0) as Item;
  return types.isUint8Array(item) ? (new Uint8Array(item) as Item) : item;
}

async function* copies<Item>(source: AnyIterable<Item>): AsyncGenerator<Item, void> {
  for await (const item of source) yield withOwnBytes(item);
}

/**
 * Takes hold of a caller's source at once. Until its first item is asked for, readline drops lines,
 * and a stream that fails has no listener and ends the process.
 */
export function openSource<Item>(given: AnyIterable<Item>): Required<Pick<AsyncIterator<Item>, 'next' | 'return'>> {
  const source = given instanceof ReadableStream ? Readable.fromWeb(given, { objectMode: true }) : given;
  const items = copies<Item>(source);
  let first: Promise<IteratorResult<Item>> | null = items.next();
  // Its error is thrown to whoever asks for it.
  first.catch(() => {});
  return {
    next() {
      const step = first ?? items.next();
      first = null;
      return step;
    },
    async return() {
      // An iterator's own `return` waits behind the `next` of an idle stream, so that is closed directly.
      if (source instanceof Interface) source.close();
      else if ('pipe' in source) (source as Partial<Readable>).destroy?.();
      items.return().catch(() => {});
      return { done: true, value: undefined };
    },
  };
}
