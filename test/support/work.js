// Bounds are held by counting steps, since a clock would make the tests flaky.

/** How many times `run` calls a method or getter of a prototype. `weigh` says what one call counts for. */
export function countCalls(prototype, name, run, weigh = () => 1) {
  const original = Object.getOwnPropertyDescriptor(prototype, name);
  const field = original.get ? 'get' : 'value';
  let total = 0;
  Object.defineProperty(prototype, name, {
    ...original,
    [field](...args) {
      const from = this instanceof RegExp ? this.lastIndex : 0;
      const result = original[field].apply(this, args);
      total += weigh({ self: this, args, result, from });
      return result;
    },
  });
  try {
    run();
  } finally {
    Object.defineProperty(prototype, name, original);
  }
  return total;
}

/** Four times the input may take about four times the work, and not sixteen. */
export function expectLinear(workFor, size = 500) {
  const small = workFor(size);
  expect(small).toBeGreaterThan(0);
  expect(workFor(4 * size) / small).toBeLessThan(6);
}

export function repeated(count, make) {
  return Array.from({ length: count }, (_, index) => make(index)).join('');
}
