import { FACE_COUNT, faceOf, type Card, type Face } from '../cards/card';
import { checkHomeCard } from './mechanisms/foundations';
import { refillOf, wouldRefill } from './mechanisms/refills';
import { drawSize } from './mechanisms/stock';
import { cardCountOf, fromOf, kindOf, toOf, TRANSFER, type Move } from './move';
import { NO_RANK, type Position } from './position';
import { ALL_FACES } from './relation';
import type { Ruleset } from './ruleset';

/**
 * Whether a legal move takes cards to where they must end up. A Golf foundation and the choice of
 * a base rank are the player's decisions, not chores.
 */
export function isHomeward(position: Position, move: Move): boolean {
  const { rules, piles, foundations } = position.ruleset;
  if (kindOf(move) !== TRANSFER || !rules.foundations) return false;
  if (piles.roles[toOf(move)] !== 'foundation') return false;
  if (piles.roles[fromOf(move)] === 'foundation') return false;
  const { set } = foundations[toOf(move)];
  return set.ranks !== 'either' && !(set.base === 'chosen' && position.baseRank === NO_RANK);
}

/**
 * Whether a legal move home can cost the player nothing. Two kinds pass that a player who saw
 * every card might refuse: a finished run, and a move made before a shuffle.
 */
export function isSafe(position: Position, move: Move): boolean {
  if (!isHomeward(position, move)) return false;
  if (cardCountOf(move) > 1) return mayLeaveBeforeDeal(position, cardCountOf(move));
  if (disturbsOtherCards(position, fromOf(move))) return false;
  return isSpare(position, position.top(fromOf(move)), toOf(move));
}

/** Whether the game has no better use for a card than a foundation that takes it. */
export function isSpare(position: Position, card: Card, home: number): boolean {
  countCardsOut(position);
  return (
    hasNoRival(position, card) && !isNeeded(position, card, home) && !couldLend(position, home)
  );
}

/** Whether every card that could take this one's place on a foundation has a place of its own. */
export function isUncontested(position: Position, card: Card): boolean {
  countCardsOut(position);
  return hasNoRival(position, card);
}

function mayLeaveBeforeDeal(position: Position, leaving: number): boolean {
  const { rules, piles, groups } = position.ruleset;
  if (rules.stock?.to !== 'tableau' || position.height(piles.stock) === 0) return true;
  // Under loose groups, the run's king can carry a dealt card off to a space.
  if (groups === 'loose') return false;
  if (rules.stock.emptyPile !== 'blocks') return true;
  return position.countIn(piles.tableau) - leaving >= piles.tableau.length;
}

/** Whether taking a pile's top card changes where other cards will fall. */
export function disturbsOtherCards(position: Position, from: number): boolean {
  const { rules, piles, passes, redeals } = position.ruleset;
  const { stock, tableau, reserve, redeal } = rules;
  const hasPassLeft = position.pass + 1 < passes;
  if (position.redeals < redeals && redeal?.kind !== 'shuffle') return true;
  if (hasPassLeft && stock?.recycle === 'gather' && stock.to !== 'hand') return true;
  if (from === piles.waste) {
    const feedsSpaces = (tableau?.refill ?? reserve?.refill)?.from.includes('waste') ?? false;
    return feedsSpaces || (hasPassLeft && drawSize(position, position.pass + 1) > 1);
  }
  if (piles.roles[from] === 'reserve' && piles.reserve.length > 1) {
    if (tableau?.refill?.from[0] === 'reserve') return true;
  }
  if (position.height(from) > 1) return false;
  if (wouldRefill(position, from)) return !refillIsFixed(position, from);
  const dealMindsSpaces = stock?.emptyPile !== undefined && position.height(piles.stock) > 0;
  return dealMindsSpaces && piles.roles[from] === 'tableau';
}

/** Whether the same card comes whenever the pile is emptied, so that waiting gains nothing. */
function refillIsFixed(position: Position, pile: number): boolean {
  const { rules, piles } = position.ruleset;
  const sources = refillOf(position, pile)?.from ?? [];
  if (sources.length > 1) return false;
  return sources[0] === 'reserve' ? piles.reserve.length === 1 : rules.stock?.to === 'refills';
}

/** By face, the cards that are not home. Filled afresh for each question. */
const cardsOut = new Uint8Array(FACE_COUNT);

function countCardsOut(position: Position): void {
  const { copies, piles } = position.ruleset;
  cardsOut.set(copies);
  for (const pile of piles.foundations) {
    for (let index = position.height(pile) - 1; index >= 0; index--) {
      cardsOut[faceOf(position.cardAt(pile, index))]--;
    }
  }
}

function hasNoRival(position: Position, card: Card): boolean {
  const { piles, foundations, copies } = position.ruleset;
  let places = 0;
  let rivals = 0;
  let first: number | undefined;
  for (const pile of piles.foundations) {
    const { set } = foundations[pile];
    if (set.whole || checkHomeCard(position, pile, card)) continue;
    places++;
    if (set.suits === 'suit' && copies[faceOf(card)] === 1) return true;
    // Piles that go on differently compete for the card, even if each will get one in the end.
    first ??= pile;
    if (set !== foundations[first].set || position.height(pile) !== position.height(first)) {
      return false;
    }
    let wanting = 0;
    for (const face of ALL_FACES) {
      if (cardsOut[face] > 0 && !checkHomeCard(position, pile, face)) wanting += cardsOut[face];
    }
    rivals = Math.max(rivals, wanting);
  }
  return places > 0 && places >= rivals;
}

/** Whether a foundation holds a card that could come back and go on one that runs differently. */
function couldLend(position: Position, home: number): boolean {
  const { rules, piles, foundations } = position.ruleset;
  if (!rules.takeBack) return false;
  const { set } = foundations[home];
  const others = piles.foundations.filter(
    (pile) => pile !== home && (foundations[pile].set !== set || set.base === 'each'),
  );
  if (others.length === 0) return false;
  const held = position.cards(home).slice(rules.takeBack === 'above-starter' ? 1 : 0);
  return others.some((pile) => willTakeAny(position, pile, held));
}

/** Whether a foundation, at some point before it is complete, takes one of these cards. */
function willTakeAny(position: Position, pile: number, cards: readonly Card[]): boolean {
  const { builds, size } = position.ruleset.foundations[pile];
  let tops = [position.top(pile)];
  for (let left = Math.min(size - position.height(pile), FACE_COUNT); left > 0; left--) {
    if (tops.some((top) => cards.some((card) => builds.allows(top, card)))) return true;
    tops = [...new Set(tops.flatMap((top) => builds.facesOn(top)))];
  }
  return false;
}

const builtOnCache = new WeakMap<Ruleset, Face[][]>();

function facesBuiltOn(ruleset: Ruleset): Face[][] {
  let faces = builtOnCache.get(ruleset);
  if (!faces) {
    faces = ALL_FACES.map((face) => ruleset.builds.facesOn(face));
    builtOnCache.set(ruleset, faces);
  }
  return faces;
}

const visited = new Uint8Array(FACE_COUNT);

/** Whether a card still in play could want to lie on this one, or on one brought back onto it. */
function isNeeded(position: Position, card: Card, home: number): boolean {
  const { ruleset } = position;
  const { tableau, takeBack } = ruleset.rules;
  // Where any card goes on any other, the card beneath serves as well.
  if (!tableau?.build || tableau.build.ranks === 'any') return false;
  const builtOn = facesBuiltOn(ruleset);
  visited.fill(0);
  cardsOut[faceOf(card)]--;
  const isWanted = (under: Face): boolean =>
    builtOn[under].some((over) => {
      if (visited[over]) return false;
      visited[over] = 1;
      if (cardsOut[over] === 0) return Boolean(takeBack) && isWanted(over);
      return !goesStraightHome(position, under, over, home) || isWanted(over);
    });
  return isWanted(faceOf(card));
}

/** Whether `over` could go home whenever it could go on `under`, and so has no use for it. */
function goesStraightHome(position: Position, under: Face, over: Face, home: number): boolean {
  const { groups, foundations, copies, piles } = position.ruleset;
  // A loose group moves from the middle of a pile, where no card can go home.
  if (groups === 'loose') return false;
  const { set, builds } = foundations[home];
  const isNextInSuit = set.suits === 'suit' && copies[over] === 1 && builds.allows(under, over);
  if (
    isNextInSuit &&
    groups === 'single' &&
    position.ruleset.rules.tableau?.build?.suits === 'suit'
  ) {
    return true;
  }
  const startsPile = piles.foundations.some(
    (pile) => position.height(pile) === 0 && !checkHomeCard(position, pile, over),
  );
  return startsPile && hasNoRival(position, over);
}
