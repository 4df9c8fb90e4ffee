import type { Region } from './region.js';

/** A number for each block, summed over any run of blocks in constant time. */
export class Sums {
  private readonly before: number[] = [0];
  total = 0;

  add(value: number): void {
    this.total += value;
    this.before.push(this.total);
  }

  /** Either end may lie outside the page. */
  between(first: number, end: number): number {
    const { before } = this;
    return (before[Math.min(end, before.length - 1)] as number) - (before[Math.max(first, 0)] as number);
  }

  over(region: Region): number {
    return (this.before[region.end] as number) - (this.before[region.first] as number);
  }
}
