// Frozen, with the shuffles and each mechanism's steps: a change would give a numbered deal other cards.
import type { Face } from '../cards/card';
import { fixedPack } from '../cards/fixed-packs';
import { seededRandom, shuffled, type Random } from '../cards/shuffle';
import type { Message } from '../messages/message';
import type { Effect } from './hooks';
import type { PileDeal } from './piles';
import type { Ruleset } from './ruleset';

/** Where play starts: by pile number, the faces from bottom to top. The stock's top is drawn first. */
export type Deal = Face[][] & { midGame?: MidGame };

/** What the cards alone do not tell of a position from the middle of a game. */
export interface MidGame {
  /** In place of the ruleset's own: which cards of each pile lie face down. */
  patterns: PileDeal[];
  counters: number[];
}

/** Equal for equal deals. As JSON, a deal would lose its `midGame`. */
export const dealKey = (deal: Deal): string => JSON.stringify([deal, deal.midGame]);

/** A deal under way. */
export interface Dealer {
  readonly ruleset: Ruleset;
  readonly deal: Deal;
  /** Those still to be dealt, the next one first. */
  cards: Face[];
  /** The first card of the shuffled pack. */
  readonly first: Face;
  readonly random: Random;
}

type DealStep = (dealer: Dealer) => void;
export type DealCheck = (ruleset: Ruleset, deal: Deal) => Message | undefined;

/** How a game is dealt, in the order that it happens, and how a deal from outside is checked. */
export interface DealingSteps {
  random: (number: number) => Random;
  /** Pick cards out of the pack, which is then shuffled again. */
  starters: DealStep[];
  /** Put the pack in order. */
  arrange: DealStep[];
  tableau: DealStep;
  /** Deals the next card of a row. */
  card: (dealer: Dealer, pile: number) => void;
  finish: DealStep[];
  /** Piles without a pattern whose cards lie face down. */
  hidden: number[];
  /** Set the counters, once the cards are on the table. */
  opening: Effect[];

  /** The most cards that are dealt before the stock gets the rest. */
  count: number;
  /** By pile, how many cards a deal may give it. Undefined where `checks` see to that. */
  sizes: ({ least: number; most: number } | undefined)[];
  /** Asked before the sizes, and after; or else of a position from the middle of a game. */
  checks: { before: DealCheck[]; after: DealCheck[]; midGame: DealCheck[] };
  /** Cards besides the starters may be dealt home. */
  sendsHome: boolean;
}

export const plainDealing = (patterns: readonly PileDeal[]): DealingSteps => ({
  random: seededRandom,
  starters: [],
  arrange: [],
  tableau: (dealer) => dealRows(dealer, dealer.ruleset.piles.tableau),
  card: dealNext,
  finish: [],
  hidden: [],
  opening: [],
  count: patterns.join('').length,
  sizes: patterns.map(({ length }) => ({ least: length, most: length })),
  checks: { before: [], after: [], midGame: [] },
  sendsHome: false,
});

export function numberedDeal(ruleset: Ruleset, number: number): Deal {
  const { piles, pack, dealing } = ruleset;
  const random = dealing.random(Math.abs(number));
  const cards = number < 0 ? fixedPack(number) : shuffled(pack, random);
  const dealer: Dealer = {
    ruleset,
    deal: piles.names.map(() => []),
    cards,
    first: cards[0],
    random,
  };
  for (const step of dealing.starters) step(dealer);
  // Picking starters out of the pack leaves their twins late in it, so it is shuffled again.
  if (dealer.cards.length < pack.length) dealer.cards = shuffled(dealer.cards, random);
  for (const step of dealing.arrange) step(dealer);
  dealing.tableau(dealer);
  dealRows(dealer, [...piles.names.keys()].slice(piles.tableau.length));
  for (const step of dealing.finish) step(dealer);
  return dealer.deal;
}

/** One card to each pile in turn, as a person deals. */
function dealRows(dealer: Dealer, piles: readonly number[]): void {
  const { patterns, dealing } = dealer.ruleset;
  const owed = piles.map((pile) => patterns[pile].length - dealer.deal[pile].length);
  for (let row = 0; row < Math.max(...owed); row++) {
    for (const pile of piles.filter((_, index) => row < owed[index])) dealing.card(dealer, pile);
  }
}

export function dealNext({ deal, cards }: Dealer, pile: number): void {
  deal[pile].push(...cards.splice(0, 1));
}

/** Takes the first wanted card out of those still to be dealt. */
export function pickOut({ cards }: Dealer, wanted: (face: Face) => boolean): Face | undefined {
  const index = cards.findIndex(wanted);
  return index < 0 ? undefined : cards.splice(index, 1)[0];
}
