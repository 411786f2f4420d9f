// What the mechanisms say about how their piles lie. The layout works out the rest.
import type { Message } from '../messages/message';
import type { PileDeal } from './piles';

/**
 * How a pile's cards lie. `packet` spreads only the top few, `deals` steps once for each deal,
 * and `tucked` lets the face-up cards at the bottom stick out.
 */
export type Spread = 'squared' | 'down' | 'right' | 'left' | 'arc' | 'packet' | 'deals' | 'tucked';

/** What is drawn at a pile's place. */
export interface PileMarks {
  /** With `deals`, the cards in one. */
  dealSize?: number;
  /** With `deals`, the cards that make no deal of their own. */
  spare?: number;
  /** Nothing marks its place once it is empty. */
  unmarked?: boolean;
  /** The piles that lie on it, in an overlapping shape. */
  coveredBy?: string[];
  /** Tells it from piles that look the same but build differently. */
  label?: Message;

  /** It is one of a line that grows, and the rows that the line will fill are marked. */
  inLane?: boolean;
  /** Shown on its empty place, where no single card says what goes there. */
  sign?: Message;
  /** It is out of play, and shaded, for as long as it has no tally. */
  opensWithTally?: boolean;
  /** The next pile in its rack lies on all but its top. */
  racked?: boolean;
  /** Its cards are out of the game. */
  spent?: boolean;
}

/** The cards to plan room for: face down, face up, and whether it may get longer still. */
export interface Length {
  down: number;
  up: number;
  grows: boolean;
}

export interface PileLook extends PileMarks {
  /** `either` is down at the side of the table, and to the right in a row. */
  spread: Spread | 'either';
  /** With `down`, `right` and `either`. */
  length?: Length;
  /** With the others, the room that it needs if not one card's: in columns, and in card widths. */
  room?: { columns?: number; height?: number };
}

/** A place in an overlapping shape: `x` in card widths from the left, `row` from the top. */
export interface Place {
  x: number;
  row: number;
}

/**
 * A whole table as its players know it: panels side by side, each a list of rows. A row names its
 * piles, with a dot for a bare place and a colon for half of one. A stock and waste that it leaves
 * out lie at the near side.
 */
export type Chart = readonly (readonly string[])[];

/** "t1 t2 t3" */
export const pileRange = (letter: string, first: number, last: number): string =>
  Array.from({ length: last - first + 1 }, (_, index) => `${letter}${first + index}`).join(' ');

export interface TablePlan {
  /** The first that names just the game's piles is used. */
  charts: Chart[];
  /** By pile number. A tableau without a `figure` is laid in columns or fans instead. */
  looks: PileLook[];
  /** Places by the stock that hold no cards, each named as the move that a click on it makes. */
  buttons: string[];
  /** Groups that fit only at the side of the table. */
  tall: ('talon' | 'foundations')[];
  figure?:
    | { kind: 'overlapping'; places: readonly Place[] }
    /** In reading order, in any of these numbers of rows, with room for tallies in the `margin`. */
    | { kind: 'rows'; counts: readonly number[]; margin?: { columns: number; height: number } }
    | { kind: 'dial' };
  /** Where the stock and the foundations lie, if the game has a custom of its own. */
  surround?: 'upper-corners' | 'lower-corners' | 'beneath' | 'within';
  /** By name, the piles whose bottom card can be lifted by itself. */
  freeBottoms?: readonly string[];
  /** The foundation lies beside the stock that deals to it. */
  homeByStock?: boolean;
  /** The foundations, by number from 0, in the order that they stand round a dial. */
  dial?: readonly number[];
  /** The tableau is played in columns, however well it would lie in wings. */
  keepsColumns?: boolean;
  /** What to plan the columns for, where their rules do not tell. */
  columnLength?: Length;
  /** Each foundation belongs to the column beneath it. */
  homesAbove?: boolean;
  /** The foundations take only finished runs, so the player has no need to read them. */
  homesOnlyCollect?: boolean;
  /** The reserve lies in the middle of the tableau's row. */
  reserveAmid?: boolean;
  /** The player turns the stock, and so brings more cards into play. */
  stockIsTurned?: boolean;
  /** The stock deals onto the tableau. */
  tableauIsFed?: boolean;
}

export const faceUpCards = (up: number, grows = false): Length => ({ down: 0, up, grows });

export function dealtLength(deals: readonly PileDeal[]): Length {
  const longest = deals.reduce((most, deal) => (deal.length > most.length ? deal : most), '');
  const up = longest.replaceAll('d', '').length;
  return { down: longest.length - up, up, grows: false };
}
