/** Takes the steps of some reading one at a time, so that no call waits long for it. */
export class ReadAhead {
  private timer: NodeJS.Timeout | undefined;
  private isOver = false;

  constructor(
    private readonly steps: Iterator<unknown>,
    private readonly gapMs: number,
  ) {}

  /** Begins, or goes on, only after this long. */
  waitFor(ms: number): void {
    clearTimeout(this.timer);
    if (!this.isOver) this.timer = setTimeout(() => this.step(), ms).unref();
  }

  close(): void {
    this.isOver = true;
    clearTimeout(this.timer);
  }

  private step(): void {
    if (this.steps.next().done) this.close();
    else this.waitFor(this.gapMs);
  }
}
