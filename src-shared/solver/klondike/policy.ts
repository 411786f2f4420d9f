import type { Board, Macro } from './board';
import { ANSWERS, Features, KINDS, QUESTIONS } from './features';
import LEARNT from './policy-weights.json';
import type { FixedCards } from './fixed-cards';
import type { MacroFinder } from './macro-finder';
import type { KlondikeRules } from './klondike-rules';

/** Games whose stocks behave alike share one set of weights. */
export type PolicyName = 'reserve' | 'endless' | 'singly' | 'packets' | 'suits';

function policyNameOf({ movesBySuit, stockIsReserve, ruleset }: KlondikeRules): PolicyName {
  if (movesBySuit) return 'suits';
  if (stockIsReserve) return 'reserve';
  if (ruleset.passes === Infinity) return 'endless';
  return ruleset.draws[0] === 1 ? 'singly' : 'packets';
}

/** A logit this much higher makes a macro e times as likely, in the games it was learnt from. */
export const LOGIT_UNIT = 16;

const tables = new Map<PolicyName, Int16Array>();

/** The file holds a row of weights for each question that a kind of macro is asked. */
export function weightsOf(name: PolicyName): Int16Array {
  let table = tables.get(name);
  if (!table) {
    tables.set(name, (table = new Int16Array(KINDS * QUESTIONS * ANSWERS)));
    const rows: Record<string, number[]> = LEARNT[name];
    for (const [row, weights] of Object.entries(rows)) table.set(weights, Number(row) * ANSWERS);
  }
  return table;
}

/** Ranks macros without searching or peeking, by weights that `npm run learn` found in self-play. */
export class MovePolicy {
  private readonly features: Features;
  private readonly weights: Int16Array;

  constructor(fixed: FixedCards, finder: MacroFinder) {
    this.features = new Features(fixed, finder);
    this.weights = weightsOf(policyNameOf(fixed.klondike));
  }

  /** The finder must have looked at the board first. */
  lookAt(board: Board): void {
    this.features.lookAt(board);
  }

  logit(board: Board, macro: Macro): number {
    const { features, weights } = this;
    features.describe(board, macro);
    let logit = 0;
    for (let index = 0; index < features.count; index++) logit += weights[features.answers[index]];
    return logit;
  }
}
