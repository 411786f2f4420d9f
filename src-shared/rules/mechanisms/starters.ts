import { NO_CARD, rankOf, suitOf, type Face } from '../../cards/card';
import { faceName, faceNamed, isRankName, rankNamed } from '../../cards/names';
import { cardName, rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { pickOut, type Deal, type Dealer } from '../deal';
import { paragraph, type Optional, type Trait } from '../facts';
import { atMost, excludes, needs, tooFewCards } from '../faults';
import { countUpTo, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { foundationCount, isCardName, startersDealt } from '../phrases/courses';
import { Position } from '../position';
import type { Ruleset } from '../ruleset';
import { NO_PART_IN_PLAY } from '../solving/solving';
import type { FoundationSet, Rules } from '../vocabulary';
import { checkHomeCard, mayBeBase, perSuitOf, setFaults, type Foundation } from './foundations';
import { packOf } from './pack';

const settings = (z: Zod) => ({
  rules: {
    /** The foundations' starters are of four different suits. */
    dealing: z.enum(['starter-per-suit']).optional(),
  },
  foundations: {
    /** With `dealt` a random card fixes the rank for every pile; with `each`, each has its own. */
    base: z.enum(['dealt', 'each']),
    /** How many of the piles are dealt their first card. */
    dealt: countUpTo(z, MOST.foundationsInSet).optional(),
  },
});

/** Cards dealt to the foundations, or none. */
export const starters: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ foundations, dealing }) => foundations !== undefined || dealing === 'starter-per-suit',
  faults(rules) {
    const { foundations: sets = [], dealing } = rules;
    const bySuit = dealing === 'starter-per-suit';
    return [
      bySuit && sets[0]?.base !== 'each' && needs('dealing', 'foundations.0.base = each'),
      bySuit && sets[0]?.dealt !== 4 && needs('dealing', 'foundations.0.dealt = 4'),
      bySuit && rules.suits && excludes('dealing', 'suits'),
      ...setFaults(rules, (set, at) => {
        const { base, count, dealt = 0 } = set;
        const mayClash = base === 'each' && dealt > perSuitOf(rules, set);
        return [
          dealt > count && atMost(`${at}.dealt`, count),
          base === 'dealt' && dealt === 0 && needs(`${at}.base`, `${at}.dealt`),
          base === 'each' && dealt < count && needs(`${at}.base`, `${at}.dealt = ${count}`),
          base === 'dealt' && sets.length > 1 && excludes(`${at}.base`, 'foundations.1'),
          mayClash && !bySuit && needs(`${at}.base`, 'dealing = starter-per-suit'),
          dealt > fewestStarters(rules, set) && tooFewCards(`${at}.dealt`),
        ];
      }),
    ];
  },
  install({ rules, piles, dealing }) {
    dealing.count += startersDue(rules);
    dealing.starters.push(dealStarters);
    for (const pile of piles.foundations) dealing.sizes[pile] = undefined;
    dealing.checks.after.push(wrongHomeCount, wrongHomeCard);
    if (rules.foundations?.[0].base !== 'dealt') return;
    dealing.opening.push((position) => {
      position.baseRank = rankOf(piles.foundations.flatMap((pile) => position.cards(pile))[0]);
    });
  },
  facts: (rules) => ({
    setUp: { foundations: foundationSetUp(rules.foundations!, rules) },
    traits: { starters: startersTrait(rules.foundations!, rules) },
  }),
  solving: () => NO_PART_IN_PLAY,
};

const startersDue = ({ foundations = [] }: Rules) =>
  foundations.reduce((total, set) => total + (set.dealt ?? 0), 0);

/** How many piles of a set can be started, whatever the sets before it have taken. */
function fewestStarters(rules: Rules, set: FoundationSet): number {
  const pack = packOf(rules);
  const earlier = rules.foundations!.slice(0, rules.foundations!.indexOf(set));
  const inSuit = (faces: Face[], suit: number) => faces.filter((face) => suitOf(face) === suit);
  const startable = (faces: Face[]) => {
    const rivals = earlier.filter(({ base }) => faces.some((face) => mayBeBase(base, face)));
    const taken = rivals.reduce((total, { dealt = 0 }) => total + dealt, 0);
    const share = perSuitOf(rules, set);
    const sum = (count: (suit: number) => number) => count(0) + count(1) + count(2) + count(3);
    const left = (suit: number) => Math.max(0, inSuit(faces, suit).length - taken);
    if (share === set.count) return Math.max(0, faces.length - taken);
    return sum((suit) => Math.min(share, left(suit)));
  };
  if (set.base !== 'dealt') return startable(pack.filter((face) => mayBeBase(set.base, face)));
  const ranks = [...new Set(pack.map(rankOf))];
  return Math.min(...ranks.map((rank) => startable(pack.filter((face) => rankOf(face) === rank))));
}

function dealStarters(dealer: Dealer): void {
  for (const foundation of new Set(dealer.ruleset.foundations.filter(Boolean))) {
    const faces = pickStarters(dealer, foundation);
    faces.forEach((face, index) => dealer.deal[foundation.piles[index]].push(face));
  }
}

function pickStarters(dealer: Dealer, { set, builds }: Foundation): Face[] {
  const { base, dealt = 0 } = set;
  if (base === 'each' && dealer.ruleset.rules.dealing !== 'starter-per-suit') {
    return dealer.cards.splice(0, dealt);
  }
  const mayStart = (face: Face) =>
    base === 'dealt' ? rankOf(face) === rankOf(dealer.first) : builds.allows(NO_CARD, face);
  const picked: Face[] = [];
  const suitCounts = [0, 0, 0, 0];
  for (let share = 1; picked.length < dealt && share <= dealt;) {
    const face = pickOut(dealer, (each) => mayStart(each) && suitCounts[suitOf(each)] < share);
    if (face === undefined) {
      share++;
    } else {
      picked.push(face);
      suitCounts[suitOf(face)]++;
    }
  }
  return picked.sort((first, second) => suitOf(first) - suitOf(second));
}

export function wrongHomeCount(
  { rules, piles, dealing }: Ruleset,
  deal: Deal,
): Message | undefined {
  const count = piles.foundations.flatMap((pile) => deal[pile]).length;
  const due = startersDue(rules);
  const isRight = dealing.sendsHome ? count >= due : count === due;
  return isRight ? undefined : message('deal-home-count', { count, due });
}

function wrongHomeCard(ruleset: Ruleset, deal: Deal): Message | undefined {
  const { rules, piles, foundations, dealing } = ruleset;
  const built = new Position(ruleset);
  if (rules.foundations?.[0].base === 'dealt') {
    built.baseRank = rankOf(piles.foundations.flatMap((pile) => deal[pile])[0]);
  }
  for (const pile of piles.foundations) {
    for (const [index, face] of deal[pile].entries()) {
      const mayBeDealt = dealing.sendsHome || (index === 0 && foundations[pile].set.dealt);
      if (!mayBeDealt || checkHomeCard(built, pile, face)) {
        return message('deal-home-card', { card: faceName(face), pile: piles.names[pile] });
      }
      built.push(pile, face);
    }
  }
  return undefined;
}

function foundationSetUp(sets: readonly FoundationSet[], rules: Rules): Message {
  const foundations = foundationCount(rules);
  const started = startersDealt(rules);
  if (started === 0) return message('foundations-start-empty', { foundations });

  const dealtSets = sets.filter((set) => set.dealt);
  const cards = dealtSets.map((set) => startersOf(set, dealtSets.length === 1));
  const starters =
    rules.dealing === 'starter-per-suit' ? message('starter-per-suit', { starters: cards }) : cards;
  return paragraph(
    started === foundations
      ? message('foundations-start-with', { foundations, starters })
      : message('foundations-some-start-with', { foundations, started, starters }),
    sets[0].base === 'dealt' && message('foundations-dealt-base', { started }),
  );
}

/** "aces", "the ace of spades", "a random card" */
function startersOf({ base, dealt: count = 0 }: FoundationSet, isOnlyKind: boolean): Message {
  if (isCardName(base)) return message('starter-card', { card: cardName(faceNamed(base)) });
  const isCounted = count === 1 || !isOnlyKind;
  if (!isRankName(base))
    return isCounted ? message('starter-random', { count }) : message('starter-randoms');
  const rank = rankName(rankNamed(base));
  return isCounted ? message('starter-rank', { count, rank }) : message('starter-ranks', { rank });
}

function startersTrait(sets: readonly FoundationSet[], rules: Rules): Optional<Trait> {
  const [{ whole, base, count }] = sets;
  if (whole || !isRankName(base)) return undefined;
  const foundations = startersDealt(rules);
  if (foundations === 0) return { is: message('foundations-start-empty-trait'), isUsual: true };
  return sets.length > 1 || foundations < count
    ? { is: message('foundations-some-started-trait', { foundations }) }
    : { is: message('foundations-all-started-trait', { rank: rankName(rankNamed(base)) }) };
}
