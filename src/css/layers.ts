/** A cascade layer. The rules outside any `@layer` are in the outermost one. */
export class Layer {
  /** Higher for a layer whose normal declarations win. Set by `rankAll`. */
  rank = 0;
  /** In the order of their first mention. */
  private readonly inner = new Map<string | symbol, Layer>();

  /** The inner layer with a name such as `base` or `base.reset`. Without a name it is always a new one. */
  named(path: string): Layer {
    let layer: Layer = this;
    for (const name of path === '' ? [Symbol()] : path.split('.')) {
      const inner = layer.inner.get(name) ?? new Layer();
      layer.inner.set(name, inner);
      layer = inner;
    }
    return layer;
  }

  /** A layer outranks those inside it, and later ones outrank earlier ones. */
  rankAll(): void {
    const pending: Layer[] = [this];
    for (let rank = 0; pending.length > 0; rank--) {
      const layer = pending.pop() as Layer;
      layer.rank = rank;
      for (const inner of layer.inner.values()) pending.push(inner);
    }
  }
}
