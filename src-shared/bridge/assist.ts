import type { Grade } from '../play/grades';
import { takesNothing } from './call';

/** The answer to "Can I still win?" It is `withheld` until the player agrees to mark this game. */
export type Outlook = 'yes' | 'no' | 'unknown' | 'checking' | 'withheld';

/** What is known of the deal on the table, as it was first laid out. */
export type DealProof =
  /** A deal that the survey won has no grade until it has been played here. */
  | { verdict: 'winnable'; grade: Grade | null }
  | {
      verdict: 'checking' | 'unknown' | 'unwinnable';
      /** Whether a new deal would be a proven one. `none` means that the search has given up. */
      supply: 'ready' | 'searching' | 'none';
    };

/** What the solver has to say of one attempt. Each part is null while its setting is off. */
export interface Assistance {
  attempt: string;
  outlook: Outlook | null;
  proof: DealProof | null;
}

/** The table changed, or the player gave up waiting, before there was an answer. */
export interface Dropped {
  kind: 'dropped';
}

export interface HintedMove {
  kind: 'move';
  move: string;
  /** The whole action, which begins with `move`. */
  moves: string[];
  reason: string;
  /** Why an obvious move is left for now. Each such reason is given once in an attempt. */
  putOff?: string;
  /** It draws unseen cards, and `playHint` draws on for as long as the hint stays the same. */
  drawsOn?: true;
  /** From `nextHint`: where it stands among the moves worth offering, the best being 1. */
  rank?: { place: number; count: number };
  /** It wins clearly less often than the best. */
  isWeaker?: true;
}

export type HintAnswer = HintedMove | { kind: 'none' };

/** `automatic` where the move was sound and its auto-moves were not, `turn` where either may be. */
export interface LosingMove {
  move: string;
  blame: 'move' | 'automatic' | 'turn';
}

export type WayBack =
  | { kind: 'still-winnable' | 'never-winnable' | 'not-found' }
  | { kind: 'rewound'; movesBack: number; lostBy: LosingMove | null };

/** In a fair guess, no other move was clearly better on the cards seen. `better` keeps the win. */
export type LossExplained =
  { kind: 'explained'; isFairGuess: boolean; better: string } | { kind: 'none' };

export type Solution = { kind: 'line'; moves: string[] } | { kind: 'lost' | 'not-found' };

export const assistCalls = {
  assistance: takesNothing.gives<Assistance>(),
  /** Whether a new deal would be just what the `deals` setting asks for, and no stand-in. */
  isDealReady: takesNothing.gives<boolean>(),
  /** Agrees to an outlook for the game on the table, and no other. Refused if paused or won. */
  allowOutlook: takesNothing.gives<null>(),
  hint: takesNothing.givesLater<HintAnswer | Dropped>(),
  /** The next best move after the last hint, and in the end the best again. */
  nextHint: takesNothing.givesLater<HintAnswer | Dropped>(),
  /** Makes the whole of the last hint as one turn. Draws that go on arrive as `table` events. */
  playHint: takesNothing.broadcasts('table'),
  /** A `table` event shows the rewound game before the answer comes. */
  takeMeBack: takesNothing.givesLater<WayBack | Dropped>(),
  /** Of the losing move that `takeMeBack` has just taken back. */
  explainLoss: takesNothing.givesLater<LossExplained | Dropped>(),
  findSolution: takesNothing.givesLater<Solution | Dropped>(),
  /** Makes the next move of the solution last found, with no auto-moves after it. */
  playSolutionMove: takesNothing.broadcasts('table'),
  /** Drops whichever of these questions is still unanswered, and ends a run of draws. */
  stopAsking: takesNothing.gives<null>(),
};
