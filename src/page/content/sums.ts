import type { Region } from './region.js';

/** A number for each block, summed over any run of blocks in constant time. */
export class Sums {
  private readonly before: Float64Array;
  private count = 0;

  constructor(blocks: number) {
    this.before = new Float64Array(blocks + 1);
  }

  static of<Item>(items: readonly Item[], amountOf: (item: Item, index: number) => number): Sums {
    const sums = new Sums(items.length);
    for (let index = 0; index < items.length; index++) sums.add(amountOf(items[index] as Item, index));
    return sums;
  }

  get total(): number {
    return this.before[this.count] as number;
  }

  add(amount: number): void {
    const { total } = this;
    this.before[++this.count] = total + amount;
  }

  between(first: number, end: number): number {
    return (this.before[end] as number) - (this.before[first] as number);
  }

  over(region: Region): number {
    return this.between(region.first, region.end);
  }
}
