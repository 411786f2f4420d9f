import { numberedDeal, type Deal } from '#shared/rules/deal';
import { formatMove } from '#shared/rules/notation';
import type { SolverThread } from '../solver/solver-thread';
import { rulesetOf } from '../table/attempt';
import { randomDeal } from '../table/random-deal';
import type { DealReserve, ProvenDeal, Wish } from './deal-reserve';

/** Most deals are decided far sooner, and it is quicker to try another than to dwell on one. */
const MS_PER_DEAL = 1500;

/** How many deals a game should have ready, and how long to look for each before giving up. */
interface Order {
  reserve: DealReserve;
  wish: Wish;
  wanted: number;
  patienceMs: number;
}

const isOutstanding = ({ reserve, wish, wanted, patienceMs }: Order): boolean =>
  reserve.count(wish) < wanted && reserve.fruitlessMs(wish) < patienceMs;

/** Solves and grades deals on the solver's thread, behind everything else. */
export class DealFinder {
  constructor(private readonly solver: SolverThread) {}

  async prove(
    reserve: DealReserve,
    { deal, cards, ms }: { deal: number; cards: Deal; ms: number },
    signal: AbortSignal,
  ): Promise<ProvenDeal | 'unwinnable' | 'unknown'> {
    const { rules, piles } = rulesetOf(reserve);
    const job = { kind: 'grade', rules, deal: cards, moves: [], ms } as const;
    const answer = await this.solver.run(job, 'reserve', signal);
    if (answer.verdict !== 'winnable') return answer.verdict;
    const line = answer.moves.map((move) => formatMove(piles, move)).join(' ');
    return { deal, grade: answer.grade, line };
  }

  /** Tries random deals until the order is filled or its patience runs out. */
  async fill(order: Order, signal: AbortSignal, onSaved: () => void): Promise<void> {
    const { reserve } = order;
    const ruleset = rulesetOf(reserve);
    while (isOutstanding(order)) {
      const deal = randomDeal();
      const startedAt = performance.now();
      const trial = { deal, cards: numberedDeal(ruleset, deal), ms: MS_PER_DEAL };
      const result = await this.prove(reserve, trial, signal);
      // Time spent waiting behind the player's own questions is not this game's fault.
      const ms = Math.min(performance.now() - startedAt, MS_PER_DEAL);
      const isKept = reserve.record(ms, typeof result === 'string' ? undefined : result);
      if (!isKept && isOutstanding(order)) continue;
      reserve.save();
      onSaved();
    }
  }
}
