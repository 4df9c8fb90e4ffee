/** Numbers the destinations of one piece of Markdown, whose links refer to a list at its end. */
export class References {
  private readonly numbers = new Map<string, number>();

  numberOf(destination: string): number {
    const number = this.numbers.get(destination) ?? this.numbers.size + 1;
    this.numbers.set(destination, number);
    return number;
  }

  toString(): string {
    return Array.from(this.numbers, ([destination, number]) => `[${number}]: ${destination}`).join('\n');
  }
}
