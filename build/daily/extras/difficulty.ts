// What makes a challenge quick or hard. No solver takes part, so the measure is frozen with them.
import { seededRandom, shuffled } from '#shared/cards/shuffle';
import type { Goal, Tier } from '#shared/daily/goals';
import { Pursuit } from '#shared/daily/pursuit';
import type { Deal } from '#shared/rules/deal';
import { fingerprint } from '#shared/rules/fingerprint';
import { legalMoves } from '#shared/rules/legal-moves';
import { makeMove } from '#shared/rules/make-move';
import { fromOf, kindOf, PAIR, STOCK_MOVE, toOf, type Move } from '#shared/rules/move';
import type { Position } from '#shared/rules/position';
import type { Ruleset } from '#shared/rules/ruleset';

/** One for each of its tries. */
const CARELESS_SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const CARELESS_MOVES = 150;

export const PROOF_MOVES: Record<Tier, { least: number; most: number }> = {
  quick: { least: 12, most: 40 },
  hard: { least: 41, most: 200 },
};

/** Lower is sooner. Undefined for a move off a foundation. */
function urgeFor({ ruleset: { piles } }: Position, move: Move): number | undefined {
  if (move === STOCK_MOVE) return 2;
  if (piles.roles[fromOf(move)] === 'foundation') return undefined;
  if (kindOf(move) === PAIR || piles.roles[toOf(move)] === 'foundation') return 0;
  return piles.roles[toOf(move)] === 'cell' ? 2 : 1;
}

/**
 * It never looks ahead. It plays a card home if it can, else builds, else draws or fills a cell,
 * choosing at random among moves of a sort, and never comes back to a position.
 */
function meetsCarelessly(ruleset: Ruleset, deal: Deal, goal: Goal, seed: number): boolean {
  const pursuit = new Pursuit(ruleset, deal);
  const { position } = pursuit;
  const random = seededRandom(seed);
  const visited = new Set([fingerprint(position)]);
  const leadsOn = (move: Move) => {
    const mark = position.mark();
    makeMove(position, move);
    const key = fingerprint(position);
    position.rewind(mark);
    return !visited.has(key) && Boolean(visited.add(key));
  };
  while (pursuit.moves < CARELESS_MOVES) {
    const move = shuffled(legalMoves(position, true), random)
      .filter((each) => urgeFor(position, each) !== undefined)
      .sort((one, other) => urgeFor(position, one)! - urgeFor(position, other)!)
      .find(leadsOn);
    if (move === undefined) return false;
    pursuit.make(move);
    const { state } = pursuit.progress(goal);
    if (state !== 'open') return state === 'met';
  }
  return false;
}

/** A quick one has a short proof, and the careless player meets it. A hard one is neither. */
export function isOfTier(
  tier: Tier,
  ruleset: Ruleset,
  deal: Deal,
  goal: Goal,
  proofLength: number,
): boolean {
  const { least, most } = PROOF_MOVES[tier];
  if (proofLength < least || proofLength > most) return false;
  const isMet = CARELESS_SEEDS.some((seed) => meetsCarelessly(ruleset, deal, goal, seed));
  return isMet === (tier === 'quick');
}
