import type { Facts } from '../facts';
import type { Faults } from '../faults';
import type { Move } from '../move';
import type { Position } from '../position';
import type { Draft } from '../ruleset';
import type { Rules } from '../vocabulary';

/** What a score is counted in. `standard` is points that the clock may alter; in `strokes`, less is better. */
export const SCORE_KINDS = ['points', 'standard', 'money', 'strokes'] as const;
export type ScoreKind = (typeof SCORE_KINDS)[number];

/** The score after a line of moves, with whatever else its scheme must remember. Never altered. */
export interface Scorecard {
  readonly score: number;
  /** Cards played since the last draw, where that earns points. */
  readonly run?: number;
}

/** How a game keeps score. No line that returns to a position may return with a better score. */
export interface Scoring<Card extends Scorecard = Scorecard> {
  kind: ScoreKind;
  open(opening: Position): Card;
  /** `position` is the one that `move` has led to. */
  after(before: Card, position: Position, move: Move): Card;
  /** The points that are lost for good when a turn is undone. `position` is for its piles' roles. */
  undoCost?(turn: readonly Move[], position: Position): number;
}

/** For a score that can be read off the cards, however they came to lie there. */
export const byPosition = (
  scoreOf: (position: Position) => number,
  kind: ScoreKind = 'points',
): Scoring => ({
  kind,
  open: (opening) => ({ score: scoreOf(opening) }),
  after: (_, position) => ({ score: scoreOf(position) }),
});

/** One value of a game's `scoring`. */
export interface Scheme {
  faults(rules: Rules): Faults;
  scoring(draft: Draft): Scoring;
  /** Its paragraphs on the rules page. */
  rule(rules: Rules): NonNullable<Facts['play']>['score'];
}

export const isBetterScore = (kind: ScoreKind, score: number, than: number): boolean =>
  kind === 'strokes' ? score < than : score > than;
