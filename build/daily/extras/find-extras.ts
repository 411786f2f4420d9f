import { scramble, seededRandom, shuffled, type Random } from '#shared/cards/shuffle';
import { spellGoal, type Goal, type Tier } from '#shared/daily/goals';
import { Pursuit } from '#shared/daily/pursuit';
import { CATALOGUE } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { numberedDeal, type Deal } from '#shared/rules/deal';
import { STOCK_MOVE, type Move } from '#shared/rules/move';
import { formatMove } from '#shared/rules/notation';
import { compile, type Ruleset } from '#shared/rules/ruleset';
import { playQuickly } from '#shared/solver/hints/quick-player';
import { SCHEDULED_REVISION } from '../../../src-main/services/daily/schedule';
import { withSafeMovesFirst } from './auto-moves';
import { goalMet } from './derive-goals';
import { isOfTier, PROOF_MOVES } from './difficulty';
import type { Recipe } from './rotation';

const HIGHEST_DEAL = 1_000_000;
const MOST_DEALS_EACH = 40;
/** The quick player is stopped after so many plans, each of a move or more. */
const MOST_PLANS: Record<Tier, number> = { quick: 36, hard: 150 };

export interface FoundExtra {
  deal: number;
  goal: string;
  line: string[];
}

function movesToMeet(ruleset: Ruleset, deal: Deal, goal: Goal, line: Move[]): number {
  const pursuit = new Pursuit(ruleset, deal);
  const last = line.findIndex((move) => {
    pursuit.make(move);
    return pursuit.progress(goal).state === 'met';
  });
  return last + 1;
}

/** The furthest, unless that would always be the court cards or the highest score. */
function worthTrying(goals: Goal[], kind: Goal['kind'], tier: Tier, random: Random): Goal[] {
  if (tier === 'quick') return goals.toReversed().slice(0, 3);
  if (kind === 'cards') return shuffled(goals, random).slice(0, 1);
  return kind === 'score' ? shuffled(goals, random) : goals.slice(-1);
}

/** The fair player plays first, and the goal is something that it did. */
function findGoal(ruleset: Ruleset, deal: Deal, kind: Goal['kind'], tier: Tier, random: Random) {
  let plans = 0;
  const played = playQuickly(ruleset, deal, 0, () => plans++ >= MOST_PLANS[tier]).moves;
  const line = withSafeMovesFirst(ruleset, deal, played.slice(0, PROOF_MOVES[tier].most));
  const pursuit = new Pursuit(ruleset, deal);
  const goals = new Map<string, Goal>();
  for (const move of line) {
    pursuit.make(move);
    const goal = move === STOCK_MOVE ? undefined : goalMet(kind, tier, pursuit);
    if (!goal) continue;
    // A looser limit on the same cards is no further goal.
    const key = 'cards' in goal ? String(goal.cards) : spellGoal(goal);
    if (!goals.has(key)) goals.set(key, goal);
  }
  for (const goal of worthTrying([...goals.values()], kind, tier, random)) {
    const length = movesToMeet(ruleset, deal, goal, line);
    if (isOfTier(tier, ruleset, deal, goal, length)) return { goal, line: line.slice(0, length) };
  }
  return undefined;
}

export function findExtras(tier: Tier, { game, kind }: Recipe, wanted: number): FoundExtra[] {
  const ruleset = compile(unwrap(CATALOGUE.atRevision(game, SCHEDULED_REVISION)).rules);
  const seed = Buffer.from(tier + game + kind).reduce((sum, letter) => scramble(sum + letter), 0);
  const random = seededRandom(seed);
  const found = new Map<number, FoundExtra>();
  for (let tried = 0; found.size < wanted; tried++) {
    if (tried > MOST_DEALS_EACH * (found.size + 3))
      throw new Error(`Too few deals of ${game} yield a ${tier} goal of the kind "${kind}".`);
    const deal = 1 + random(HIGHEST_DEAL);
    const extra = findGoal(ruleset, numberedDeal(ruleset, deal), kind, tier, random);
    if (!extra) continue;
    const line = extra.line.map((move) => formatMove(ruleset.piles, move));
    found.set(deal, { deal, goal: spellGoal(extra.goal), line });
  }
  return [...found.values()];
}
