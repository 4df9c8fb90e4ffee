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
