import {
  FACE_COUNT,
  isRed,
  JOKER,
  makeFace,
  rankOf,
  RANKS,
  suitOf,
  SUITS,
  type Face,
} from '../../cards/card';
import { FACE_NAMES, faceNamed } from '../../cards/names';
import { microsoftRandom } from '../../cards/shuffle';
import { cardName, rankName, suitName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { paragraph, type Facts } from '../facts';
import { tooFewCards } from '../faults';
import { countUpTo, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { ALL_FACES } from '../relation';
import { NO_PART_IN_PLAY } from '../solving/solving';
import type { Rules } from '../vocabulary';

const settings = (z: Zod) => ({
  rules: {
    decks: countUpTo(z, MOST.decks),
    /** Fewer suits in the same number of cards: spades alone, with hearts, or with clubs too. */
    suits: z.literal([1, 2, 3]).optional(),
    /** Cards that take no part in play. */
    without: z.array(z.enum(FACE_NAMES)).max(MOST.cards).readonly().optional(),
    /** Numbers its deals as Microsoft FreeCell does. */
    microsoftDeals: z.boolean().optional(),
  },
});

export const pack: Mechanism<typeof settings> = {
  settings,
  isUsed: () => true,
  faults(rules) {
    const cards = packOf(rules);
    const isShort =
      cards.length !==
      rules.decks * FACE_COUNT + (rules.jokers ?? 0) - (rules.without?.length ?? 0);
    return [(isShort || cards.length < 2) && tooFewCards('without')];
  },
  install({ rules, dealing }) {
    if (rules.microsoftDeals) dealing.random = microsoftRandom;
  },
  layout(plan, { rules }) {
    if (rules.microsoftDeals) plan.keepsColumns = true;
  },
  facts,
  solving: () => NO_PART_IN_PLAY,
};

const DIAMONDS = 1;
const HEARTS = 2;
const SPADES = 3;

/** Every card in play, in the order that the frozen shuffles start from. */
export function packOf({ decks, suits, without = [], jokers = 0 }: Rules): Face[] {
  const suitFor = (face: Face) => {
    if (suits === undefined) return suitOf(face);
    if (suits === 3) return suitOf(face) === DIAMONDS ? SPADES : suitOf(face);
    return suits === 2 && suitOf(face) % 2 === 0 ? HEARTS : SPADES;
  };
  const deck = ALL_FACES.map((face) => makeFace(rankOf(face), suitFor(face)));
  const cards = Array.from({ length: decks }, () => deck).flat();
  for (const face of without.map(faceNamed)) {
    if (cards.includes(face)) cards.splice(cards.indexOf(face), 1);
  }
  return [...cards, ...Array<Face>(jokers).fill(JOKER)];
}

/** Cards of any one suit, or of any red and black pair, become those that such a game deals. */
export function inOwnSuits({ suits }: Rules, piles: Face[][]): Face[][] {
  if (suits === 3 || new Set(piles.flat().map(suitOf)).size !== suits) return piles;
  const ownSuit = (face: Face) => (suits === 2 && isRed(face) ? HEARTS : SPADES);
  return piles.map((pile) => pile.map((face) => makeFace(rankOf(face), ownSuit(face))));
}

/** Whole suits and whole ranks are named as such. */
function setAside(faces: Face[], decks: number): Message[] {
  const wholes = (partOf: (face: Face) => number, size: number) =>
    [...new Set(faces.map(partOf))].filter(
      (part) => faces.filter((face) => partOf(face) === part).length === size * decks,
    );
  const [suits, ranks] = [wholes(suitOf, RANKS.length), wholes(rankOf, SUITS.length)];
  const others = faces.filter(
    (face) => !suits.includes(suitOf(face)) && !ranks.includes(rankOf(face)),
  );
  return [
    ...suits.map((suit) => message('pack-whole-suit', { suit: suitName(suit) })),
    ...ranks.map((rank) => message('pack-whole-rank', { rank: rankName(rank) })),
    ...others.map((face) =>
      message(decks > 1 ? 'pack-one-card' : 'pack-the-card', { card: cardName(face) }),
    ),
  ];
}

function facts({ decks, suits, without = [], dealing, microsoftDeals }: Rules): Facts {
  const size = { decks, cards: decks * FACE_COUNT };
  // Cards that leave only after the deal are told of with the deal.
  const cards = setAside(
    dealing === 'aces-out' || dealing === 'kings-out' ? [] : without.map(faceNamed),
    decks,
  );
  return {
    setUp: {
      pack: paragraph(
        suits
          ? message('pack-set-up-fewer-suits', { ...size, suits })
          : message('pack-set-up', size),
        cards.length > 0 && message('pack-set-aside', { cards, count: without.length }),
      ),
    },
    special: { pack: microsoftDeals && message('pack-microsoft-deals') },
    details: { pack: suits && message('pack-suits-detail', { suits }) },
    traits: {
      decks: { is: message('pack-decks-trait', { decks }) },
      suits: { is: message('pack-suits', { suits: suits ?? 4 }) },
      setAside: cards.length > 0 && {
        is: message('pack-set-aside-trait', { cards }),
        otherwise: message('pack-whole-trait'),
      },
    },
  };
}
