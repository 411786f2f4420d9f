import type { DealProof } from '#shared/bridge/assist';
import { isBrought } from '#shared/games/deal-numbers';
import type { Game } from '#shared/games/game';
import type { Core } from '../core';
import { explainFailure } from '../solver/failure';
import type { Attempt } from '../table/attempt';
import type { Analyst } from './analyst';
import type { DealFinder } from './deal-finder';
import { READY_OF_EACH_GRADE, type DealReserve, type ProvenDeal, type Wish } from './deal-reserve';

/** After this much search without a find, the game on the table is said to have no such deals. */
const PATIENCE_MS = 45_000;
/** What each further deal of such a game adds to the search, and all that another game gets. */
const BRIEF_SEARCH_MS = 3000;
const CHECK_MS = 4000;

/** Proves the deal on the table, and fills the reserves of winnable deals ahead of time. */
export class WinnableDeals {
  private working = new AbortController();
  private following: { attempt: Attempt; wish: Wish | 'random' } | undefined;
  private verdict: ProvenDeal | 'checking' | 'unknown' | 'unwinnable' | undefined;
  private hasFailed = false;

  constructor(
    private readonly core: Core,
    private readonly finder: DealFinder,
    private readonly analyst: Analyst,
    private readonly onChange: () => void,
  ) {}

  get proof(): DealProof | null {
    const { verdict, following } = this;
    if (verdict === undefined || following?.attempt !== this.core.table.attempt) return null;
    if (typeof verdict !== 'string') return { verdict: 'winnable', grade: verdict.grade };
    const { game, houseRules } = following.attempt;
    const reserve = this.core.reserves.of(game, houseRules);
    const isSurveyed = reserve.surveyed.includes(following.attempt.deal);
    if (isSurveyed && verdict !== 'unwinnable') return { verdict: 'winnable', grade: null };
    if (reserve.hasAnyReady) return { verdict, supply: 'ready' };
    const hasGivenUp = this.hasFailed || reserve.fruitlessMs('winnable') >= PATIENCE_MS;
    return { verdict, supply: hasGivenUp ? 'none' : 'searching' };
  }

  /** Catches up with a new attempt or a change of the setting. */
  follow(): void {
    const { attempt } = this.core.table;
    const wish = this.core.settings.current.deals;
    if (this.following?.attempt === attempt && this.following.wish === wish) return;
    this.stop();
    this.following = { attempt, wish };
    this.verdict = undefined;
    this.hasFailed = false;
    if (wish === 'random') return;
    const { signal } = (this.working = new AbortController());
    this.work(attempt, wish, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.core.notify({ topic: 'solver', tone: 'warning', text: explainFailure(error) });
      if (this.verdict === 'checking') this.verdict = 'unknown';
      this.hasFailed = true;
      this.onChange();
    });
  }

  stop(): void {
    this.working.abort();
  }

  private async work(attempt: Attempt, wish: Wish, signal: AbortSignal): Promise<void> {
    const reserve = this.core.reserves.of(attempt.game, attempt.houseRules);
    // A daily challenge comes proven. Neither it nor a brought deal has another deal to offer.
    if (attempt.daily === null && !isBrought(attempt)) await this.check(attempt, reserve, signal);
    // Any winnable deal comes first, to stand in while one of the right grade is looked for.
    for (const [each, wanted] of [
      ['winnable', 2],
      [wish, READY_OF_EACH_GRADE],
    ] as const) {
      const patienceMs = Math.max(PATIENCE_MS, reserve.fruitlessMs(each) + BRIEF_SEARCH_MS);
      await this.finder.fill({ reserve, wish: each, wanted, patienceMs }, signal, this.onChange);
    }
    for (const game of this.likelyGames()) {
      // Each reserve is a file to read, and a move may be waiting.
      await new Promise(setImmediate);
      signal.throwIfAborted();
      const order = { wish, wanted: 1, patienceMs: BRIEF_SEARCH_MS };
      await this.finder.fill(
        { ...order, reserve: this.core.reserves.of(game, {}) },
        signal,
        this.onChange,
      );
    }
  }

  /** Finds the proof of the deal on the table, or looks for one if it did not come with one. */
  private async check(attempt: Attempt, reserve: DealReserve, signal: AbortSignal): Promise<void> {
    const { deal, play } = attempt;
    if (this.adopt(attempt, reserve, reserve.proofOf(deal))) return;
    this.verdict = 'checking';
    const trial = { deal, cards: play.deal, ms: CHECK_MS };
    const result = await this.finder.prove(reserve, trial, signal);
    if (typeof result === 'string') this.verdict = result;
    else if (this.adopt(attempt, reserve, result)) reserve.markDealt(result);
    this.onChange();
  }

  private adopt(attempt: Attempt, reserve: DealReserve, proven?: ProvenDeal): boolean {
    const win = proven && reserve.replay(proven, attempt.play.deal);
    if (!win) return false;
    this.verdict = proven;
    this.analyst.findingsFor(attempt).addWin([], win);
    return true;
  }

  private likelyGames(): Set<Game> {
    const { recent, favourites } = this.core.library.shelves;
    return new Set([...recent, ...favourites].flatMap((id) => this.core.host.games.find(id) ?? []));
  }
}
