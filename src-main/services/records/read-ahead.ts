/** Takes the steps of some reading a few at a time, so that no call waits long for it. */
export class ReadAhead {
  private timer: NodeJS.Timeout | undefined;
  private isOver = false;

  constructor(
    private readonly steps: Iterator<unknown>,
    private readonly pace: { steps: number; gapMs: number },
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
    for (let step = 0; step < this.pace.steps; step++) {
      if (this.steps.next().done) return this.close();
    }
    this.waitFor(this.pace.gapMs);
  }
}
