import { isFaceDown, rankOf, suitOf, type Card, type FaceName } from '#shared/cards/card';
import { faceName as spellFace } from '#shared/cards/names';
import type { Goal, Tier } from '#shared/daily/goals';
import { cardsOver, type Pursuit } from '#shared/daily/pursuit';
import { cardsHome, isWon } from '#shared/rules/goal';
import type { Position } from '#shared/rules/position';

/** No game of the challenges has jokers. */
const faceName = (card: number) => spellFace(card) as FaceName;

/** The least that is worth asking for. */
const LEAST: Record<Tier, Record<'home' | 'cover' | 'run' | 'score', number>> = {
  quick: { home: 5, cover: 4, run: 7, score: 100 },
  hard: { home: 28, cover: 6, run: 12, score: 500 },
};
/** A limit on moves is the line's own length, with this share more. */
const SPARE_MOVES: Record<Tier, number> = { quick: 0.25, hard: 0.05 };
const NAMED_CARDS: Record<Tier, number> = { quick: 2, hard: 3 };

/** To two figures, as a person would set it. */
function roundedDown(score: number): number {
  const unit = 10 ** Math.max(1, String(score).length - 2);
  return Math.floor(score / unit) * unit;
}

/** All four of the rank that the foundations have reached, or else the tops of the highest. */
function cardsToName(position: Position, tier: Tier): Card[] {
  const piles = position.ruleset.piles.foundations
    .map((pile) => position.cards(pile))
    .sort((one, other) => other.length - one.length)
    .filter((pile) => pile.length > 1)
    .filter((pile, at, all) => all.findIndex(([base]) => suitOf(base) === suitOf(pile[0])) === at);
  const isLevel = piles.length === 4 && piles[0].length - piles[3].length <= 1;
  const named = isLevel
    ? piles.map((pile) => pile[piles[3].length - 1])
    : piles.slice(0, NAMED_CARDS[tier]).map((pile) => pile.at(-1)!);
  return named.sort((one, other) => rankOf(one) - rankOf(other) || suitOf(one) - suitOf(other));
}

/** The goal of that kind which a line has just met, if one is worth setting. */
export function goalMet(kind: Goal['kind'], tier: Tier, pursuit: Pursuit): Goal | undefined {
  const { position, opening, moves, passes, run } = pursuit;
  const least = LEAST[tier];
  const home = cardsHome(position);
  const hasEnoughHome = home - cardsHome(opening) >= least.home;
  const cards = isWon(position) ? {} : { cards: home };
  switch (kind) {
    case 'cards': {
      // Naming the last cards would only be asking for a win.
      if (!hasEnoughHome || home > 44) return undefined;
      const named = cardsToName(position, tier);
      return named.length > 1 ? { kind, cards: named.map(faceName) } : undefined;
    }
    case 'free': {
      const [card] = opening.ruleset.piles.tableau
        .flatMap((pile) => opening.cards(pile))
        .filter((each) => !isFaceDown(each))
        .map(faceName)
        .filter((name) => cardsOver(opening, name) >= least.cover && !cardsOver(position, name))
        .sort((one, other) => cardsOver(opening, other) - cardsOver(opening, one));
      return card && { kind, card };
    }
    case 'score':
      return pursuit.score >= least.score ? { kind, score: roundedDown(pursuit.score) } : undefined;
    case 'run':
      return run >= least.run ? { kind, cards: run } : undefined;
    case 'moves':
      if (tier === 'hard' ? !isWon(position) : !hasEnoughHome) return undefined;
      return { kind, moves: Math.ceil(moves * (1 + SPARE_MOVES[tier])), ...cards };
    case 'passes':
      // After its first pass the fair player goes round the stock too freely to set a limit by.
      return hasEnoughHome && passes === 1 ? { kind, passes, cards: home } : undefined;
  }
}
