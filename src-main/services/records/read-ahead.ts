/** Takes the steps of some reading one at a time, so that no call waits long for it. */
export class ReadAhead {
  private cancel = () => {};
  private isOver = false;

  constructor(
    private readonly steps: Iterator<unknown>,
    /** Between steps. With none, they are a turn of the event loop apart. */
    private readonly gapMs?: number,
  ) {}

  /** Begins, or goes on, only after this long. */
  waitFor(ms: number): void {
    this.cancel();
    if (this.isOver) return;
    const timer = setTimeout(() => this.step(), ms).unref();
    this.cancel = () => clearTimeout(timer);
  }

  close(): void {
    this.isOver = true;
    this.cancel();
  }

  private step(): void {
    if (this.steps.next().done) return this.close();
    if (this.gapMs !== undefined) return this.waitFor(this.gapMs);
    const turn = setImmediate(() => this.step());
    this.cancel = () => clearImmediate(turn);
  }
}
