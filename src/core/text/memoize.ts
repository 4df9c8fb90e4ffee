const MOST_ENTRIES = 512;

type Store<Key, Value> = {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): void;
};

/** The value that a `Map` or a `WeakMap` has for the key. If it has none, one is made and kept. */
export function remembered<Key, Value>(known: Store<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  if (!known.has(key)) known.set(key, make(key));
  return known.get(key) as Value;
}

/** Remembers results by key, and starts afresh when full so that a long-lived process stays small. */
/* @__NO_SIDE_EFFECTS__ */ export function memoize<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (known.size === MOST_ENTRIES && !known.has(key)) known.clear();
    return known.get(key) ?? remembered(known, key, compute);
  };
}

/** Makes a value when it is first asked for, so that a program that never needs it does not pay for it at import. */
/* @__NO_SIDE_EFFECTS__ */ export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

/** A pattern that is made at first use. One with a property such as `\p{L}` is slow to make, even as a literal. */
/* @__NO_SIDE_EFFECTS__ */ export function lazyPattern(source: string, flags = 'u'): () => RegExp {
  return once(() => new RegExp(source, flags));
}
