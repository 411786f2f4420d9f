import { scramble } from '../../cards/shuffle';

const SIZE = 1 << 16;

/** Whether positions of a kinder game can be won. A position is told by the facts that hold in it. */
export class VerdictMemo {
  /** Both halves of a key, the lowest bit of the second being the verdict. */
  private readonly words = new Int32Array(2 * SIZE);
  private low = 0;
  private high = 0;

  forgetFacts(): void {
    this.low = this.high = 0;
  }

  /** `fact` is any number but 0 and -1, and holds `change` times more than it did. */
  count(fact: number, change: number): void {
    this.low = (this.low + change * scramble(fact)) | 0;
    this.high = (this.high + change * scramble(~fact)) | 0;
  }

  get(): boolean | undefined {
    const slot = 2 * (this.low & (SIZE - 1));
    if (this.words[slot] !== this.low || (this.words[slot + 1] | 1) !== (this.high | 3)) {
      return undefined;
    }
    return (this.words[slot + 1] & 1) === 1;
  }

  set(isWinnable: boolean): boolean {
    const slot = 2 * (this.low & (SIZE - 1));
    this.words[slot] = this.low;
    this.words[slot + 1] = (this.high | 3) - Number(!isWinnable);
    return isWinnable;
  }
}
