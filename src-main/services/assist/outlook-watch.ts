import type { Outlook } from '#shared/bridge/assist';
import { isWon } from '#shared/rules/goal';
import type { Verdict } from '#shared/solver/solution';
import type { Core } from '../core';
import { pathOf, type Analyst } from './analyst';

const SEARCH_MS = 4000;
const OUTLOOKS = { winnable: 'yes', unwinnable: 'no', unknown: 'unknown' } as const;

/** Keeps the answer to "Can I still win?" in step with the table. */
export class OutlookWatch {
  outlook: Outlook | null = null;
  private watching = new AbortController();
  /** The attempt that the player has agreed to have marked, although it may not be yet. */
  private allowed: string | undefined;

  constructor(
    private readonly core: Core,
    private readonly analyst: Analyst,
    private readonly markAssisted: () => void,
    private readonly onChange: () => void,
  ) {
    analyst.listen(() => this.takeFindings());
  }

  /** What it had to say no longer holds. */
  stop(): void {
    this.watching.abort();
    this.outlook = null;
  }

  allow(): void {
    this.allowed = this.core.table.attempt.id;
    this.stop();
  }

  withdrawConsent(): void {
    this.allowed = undefined;
    this.stop();
  }

  start(): void {
    this.stop();
    const { attempt } = this.core.table;
    const { showOutlook } = this.core.settings.current;
    if (!showOutlook || attempt.extra || isWon(attempt.play.position)) return;
    const isAllowed = attempt.assisted || attempt.id === this.allowed;
    this.outlook = isAllowed ? 'checking' : 'withheld';
    if (!isAllowed || this.takeFindings()) return;
    const { signal } = (this.watching = new AbortController());
    void this.analyst
      .judge(attempt, pathOf(attempt), { ms: SEARCH_MS, urgency: 'outlook', signal })
      .catch((): Verdict => 'unknown')
      .then((verdict) => signal.aborted || this.show(verdict));
  }

  /** Another search may have settled this position. Tells whether one has. */
  private takeFindings(): boolean {
    if (this.outlook === null || this.outlook === 'withheld') return false;
    const { attempt } = this.core.table;
    const verdict = this.analyst.findingsFor(attempt).verdictAt(pathOf(attempt));
    if (verdict === 'unknown') return false;
    this.watching.abort();
    this.show(verdict);
    return true;
  }

  private show(verdict: Verdict): void {
    if (verdict !== 'unknown') this.markAssisted();
    this.outlook = OUTLOOKS[verdict];
    this.onChange();
  }
}
