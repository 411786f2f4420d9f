import type { FaceName } from '../cards/card';

/** The two challenges that a day has besides its main one. */
export const TIERS = ['quick', 'hard'] as const;
export type Tier = (typeof TIERS)[number];

/** What a quick or hard challenge asks. */
export type Goal =
  /** Send these cards home. With two decks, either copy will do. */
  | { kind: 'cards'; cards: FaceName[] }
  /** Move every card that lies on this one. */
  | { kind: 'free'; card: FaceName }
  | { kind: 'score'; score: number }
  /** Play so many cards in a row without drawing. */
  | { kind: 'run'; cards: number }
  /** Have so many cards home, or by default all, within so many moves, draws and auto-moves included. */
  | { kind: 'moves'; moves: number; cards?: number }
  /** Have so many cards home within so many passes through the stock. */
  | { kind: 'passes'; passes: number; cards: number };

/** What makes an attempt at a day's deal a quick or hard challenge. */
export interface Extra {
  tier: Tier;
  goal: Goal;
}

export interface GoalProgress {
  /** `lost` is certain: no moves from here meet the goal. */
  state: 'open' | 'met' | 'lost';
  /** In cards, or in points. */
  done: number;
  needed: number;
  /** Moves or passes, where the goal limits them. */
  used?: number;
  /** Of the cards that the goal names. */
  home?: FaceName[];
}

/** As in the schedule: "cards 7H 9S", "moves 40 12". */
export function spellGoal(goal: Goal): string {
  const { kind, ...terms } = goal;
  return [kind, ...Object.values(terms).flat()].join(' ');
}

/** For the schedule's own text, which needs no check. */
export function readGoal([kind, ...terms]: readonly string[]): Goal {
  const [first, second] = terms.map(Number);
  switch (kind as Goal['kind']) {
    case 'cards':
      return { kind: 'cards', cards: terms as FaceName[] };
    case 'free':
      return { kind: 'free', card: terms[0] as FaceName };
    case 'score':
      return { kind: 'score', score: first };
    case 'run':
      return { kind: 'run', cards: first };
    case 'moves':
      return { kind: 'moves', moves: first, ...(second && { cards: second }) };
    case 'passes':
      return { kind: 'passes', passes: first, cards: second };
  }
}
