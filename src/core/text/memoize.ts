const MOST_ENTRIES = 512;

/** Remembers results by key, and starts afresh when full so that a long-lived process stays small. */
export function memoize<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size === MOST_ENTRIES) known.clear();
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}

/** Makes a value when it is first asked for, so that a program that never needs it does not pay for it at import. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

/** A pattern that is made at first use. One with a property such as `\p{L}` is slow to make, even as a literal. */
export function lazyPattern(source: string, flags = 'u'): () => RegExp {
  return once(() => new RegExp(source, flags));
}
