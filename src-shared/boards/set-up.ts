// A deal that is being laid out by hand, a card at a time.
import { NO_CARD, suitOf, type Face } from '../cards/card';
import { shuffled, type Random } from '../cards/shuffle';
import type { Result } from '../result';
import { readDeal, spellDeal, type DealCards } from '../rules/deal-cards';
import { faceName } from '../cards/names';
import type { Deal } from '../rules/deal';
import type { Ruleset } from '../rules/ruleset';
import { cardsLacking, orderPlayed } from './played-cards';

export interface SetUp {
  ruleset: Ruleset;
  isMidGame: boolean;
  /** By pile number, from bottom to top. */
  piles: Face[][];
  /** The pile that takes the next card. */
  chosen: number;
  /** These three count only in the middle of a game, and mean what they do in a position line. */
  faceDown: number[];
  pass: number;
  redeals: number;
}

export const emptySetUp = (ruleset: Ruleset, isMidGame = false): SetUp => ({
  ruleset,
  isMidGame,
  piles: ruleset.piles.names.map(() => []),
  chosen: Math.max(0, ruleset.patterns.findIndex(Boolean)),
  faceDown: ruleset.piles.tableau.map(() => 0),
  pass: 1,
  redeals: 0,
});

export const cardsLeft = ({ ruleset, piles }: SetUp): Face[] => cardsLacking(ruleset, piles.flat());

/** How many cards the deal gives a pile. */
export function dealtTo(ruleset: Ruleset, pile: number): number {
  const { piles, patterns, foundations, pack, dealing } = ruleset;
  if (pile === piles.stock) return pack.length - dealing.count;
  const home = foundations.at(pile);
  return home ? Number(home.piles.indexOf(pile) < (home.set.dealt ?? 0)) : patterns[pile].length;
}

/** How many more a pile takes before the next one has its turn. */
function roomIn({ ruleset, piles, isMidGame }: SetUp, pile: number): number {
  return (isMidGame ? ruleset.capacities[pile] : dealtTo(ruleset, pile)) - piles[pile].length;
}

export function nextPile(setUp: SetUp): SetUp {
  const { length } = setUp.piles;
  const inTurn = setUp.piles.map((_, step) => (setUp.chosen + step + 1) % length);
  return { ...setUp, chosen: inTurn.find((pile) => roomIn(setUp, pile) > 0) ?? setUp.chosen };
}

const withCards = (setUp: SetUp, cards: Face[]): SetUp => ({
  ...setUp,
  piles: setUp.piles.with(setUp.chosen, cards),
});

/** The chosen pile's cards as they are entered: the stock's from its top, the others' from below. */
export function cardsEntered({ ruleset, piles, chosen }: SetUp): Face[] {
  return chosen === ruleset.piles.stock ? piles[chosen].toReversed() : piles[chosen];
}

function withEntered(setUp: SetUp, cards: Face[]): SetUp {
  return withCards(setUp, setUp.chosen === setUp.ruleset.piles.stock ? cards.toReversed() : cards);
}

export const isFull = ({ ruleset, piles, chosen }: SetUp): boolean =>
  piles[chosen].length >= ruleset.capacities[chosen];

/** Takes a card that is left, for a pile that is not full. */
export function place(setUp: SetUp, face: Face): SetUp {
  const run = runUpTo(setUp, face);
  const placed = withEntered(setUp, [...cardsEntered(setUp), ...(run ?? [face])]);
  const isDone = roomIn(placed, placed.chosen) === 0 || (run !== undefined && run.length > 1);
  return isDone ? nextPile(placed) : placed;
}

/** To name a foundation's top card is to name those of its suit that lead up to it. */
function runUpTo(setUp: SetUp, face: Face): Face[] | undefined {
  const { ruleset, piles, chosen } = setUp;
  const home = ruleset.foundations.at(chosen);
  if (!home || ruleset.traits.walksByOne) return undefined;
  const left = new Set(cardsLeft(setUp).filter((other) => suitOf(other) === suitOf(face)));
  const run: Face[] = [];
  let top = piles[chosen].at(-1) ?? NO_CARD;
  while (!home.builds.allows(top, face)) {
    const next = home.builds.facesOn(top).find((other) => left.delete(other));
    if (next === undefined) return undefined;
    run.push((top = next));
  }
  return run.length < home.size - piles[chosen].length ? [...run, face] : undefined;
}

/** `index` is among `cardsEntered`. */
export const takeBack = (setUp: SetUp, index: number): SetUp =>
  withEntered(setUp, cardsEntered(setUp).toSpliced(index, 1));

/** The last card of the chosen pile, or of the nearest before it that has any. */
export function takeBackLast(setUp: SetUp): SetUp {
  const chosen = setUp.piles.findLastIndex((cards, pile) => pile <= setUp.chosen && cards.length);
  return chosen < 0 ? setUp : takeBack({ ...setUp, chosen }, -1);
}

export const takesTheRest = (setUp: SetUp): boolean =>
  cardsLeft(setUp).length <= roomIn(setUp, setUp.chosen);

/** Puts every card that is left under those of the chosen pile. */
export function placeTheRest(setUp: SetUp, random: Random): SetUp {
  const { ruleset, piles, chosen } = setUp;
  const rest = cardsLeft(setUp);
  const [lowest, ...above] = piles[chosen];
  const isWalk = ruleset.traits.walksByOne && ruleset.piles.foundations.includes(chosen);
  const played = isWalk && lowest !== undefined && orderPlayed(ruleset, rest, lowest);
  const cards = played ? [...played, ...above] : [...shuffled(rest, random), ...piles[chosen]];
  return withCards(setUp, cards);
}

/** How many cards at the bottom of a column lie face down. Its top card never does. */
export const faceDownIn = ({ piles, faceDown }: SetUp, pile: number): number =>
  Math.max(0, Math.min(faceDown.at(pile) ?? 0, piles[pile].length - 1));

export function dealOfSetUp(setUp: SetUp): Result<Deal> {
  const { ruleset, piles, isMidGame, pass, redeals } = setUp;
  const midGame: DealCards = {
    midGame: true,
    waste: piles[ruleset.piles.waste]?.map(faceName),
    faceDown: ruleset.piles.tableau.map((pile) => faceDownIn(setUp, pile)),
    pass,
    redeals,
  };
  return readDeal(ruleset, { ...spellDeal(ruleset, piles), ...(isMidGame && midGame) });
}
