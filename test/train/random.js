/** Repeatable, and even enough for sampling. */
export function randomNumbers() {
  let state = 1;
  return () => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}
