/**
 * A copy that shares no memory with the strings it was cut from.
 * Engines keep a whole page alive for the sake of one slice of it; joining forces a fresh buffer.
 */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}
