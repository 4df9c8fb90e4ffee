/** A stream of bytes that a parser can look ahead in. An error among its items is thrown, and reading can go on. */
export class ByteReader {
  /** What has been read and not yet taken. */
  ahead: Buffer = Buffer.alloc(0);
  private readonly source: AsyncIterator<Buffer | Error>;

  constructor(source: AsyncIterable<Buffer | Error>) {
    this.source = source[Symbol.asyncIterator]();
  }

  /** Reads until so many bytes are ahead. False if the stream ends first. */
  async fill(length: number): Promise<boolean> {
    const parts = this.ahead.length === 0 ? [] : [this.ahead];
    let total = this.ahead.length;
    try {
      while (total < length) {
        const { done, value } = await this.source.next();
        if (done) return false;
        if (value instanceof Error) throw value;
        parts.push(value);
        total += value.length;
      }
      return true;
    } finally {
      this.ahead = parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
    }
  }

  /** The next bytes, or as many as there are, as Latin-1. They stay ahead. */
  async peek(length: number): Promise<string> {
    await this.fill(length);
    return this.ahead.toString('latin1', 0, length);
  }

  take(length: number): Buffer {
    const taken = this.ahead.subarray(0, length);
    this.ahead = this.ahead.subarray(length);
    return taken;
  }

  putBack(parts: Buffer[]): void {
    this.ahead = Buffer.concat([...parts, this.ahead]);
  }

  /** Passes over any of these bytes. False if nothing else follows. */
  async skipAny(bytes: number[]): Promise<boolean> {
    while (await this.fill(1)) {
      const other = this.ahead.findIndex((byte) => !bytes.includes(byte));
      this.take(other === -1 ? this.ahead.length : other);
      if (other !== -1) return true;
    }
    return false;
  }

  /** Passes over all that comes before `mark`, which is in Latin-1. False if it does not come. */
  async skipTo(mark: string): Promise<boolean> {
    while (await this.fill(mark.length)) {
      const start = this.ahead.indexOf(mark, 0, 'latin1');
      this.take(start === -1 ? this.ahead.length - mark.length + 1 : start);
      if (start !== -1) return true;
    }
    return false;
  }

  async close(): Promise<void> {
    await this.source.return?.();
  }

  /** All the rest. Leaving the loop closes the stream. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer> {
    try {
      while (await this.fill(1)) yield this.take(this.ahead.length);
    } finally {
      await this.close();
    }
  }
}
