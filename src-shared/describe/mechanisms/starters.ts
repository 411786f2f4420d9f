// The cards that the foundations are dealt.
import { faceNamed, isRankName, rankNamed } from '../../cards/names';
import { cardName, rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import type { FoundationSet, Rules } from '../../rules/vocabulary';
import { paragraph, type Optional, type Trait } from '../facts';
import { foundationCount, isCardName, startersDealt } from './courses';

export function foundationSetUp(sets: readonly FoundationSet[], rules: Rules): Message {
  const foundations = foundationCount(rules);
  const started = startersDealt(rules);
  if (started === 0) return message('foundations-start-empty', { foundations });
  if (rules.dealing === 'beak') return message('foundations-beak', { foundations, cards: started });
  const dealtSets = sets.filter((set) => set.dealt);
  const cards = dealtSets.map((set) => startersOf(set, dealtSets.length === 1));
  const starters =
    rules.dealing === 'starter-per-suit' ? message('starter-per-suit', { starters: cards }) : cards;
  return paragraph(
    started === foundations
      ? message('foundations-start-with', { foundations, starters })
      : message('foundations-some-start-with', { foundations, started, starters }),
    sets[0].base === 'dealt' && message('foundations-dealt-base'),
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

export function startersTrait(sets: readonly FoundationSet[], rules: Rules): Optional<Trait> {
  const [{ whole, base, count }] = sets;
  if (whole || !isRankName(base)) return undefined;
  const foundations = startersDealt(rules);
  if (foundations === 0) return { is: message('foundations-start-empty-trait'), isUsual: true };
  return sets.length > 1 || foundations < count
    ? { is: message('foundations-some-started-trait', { foundations }) }
    : { is: message('foundations-all-started-trait', { rank: rankName(rankNamed(base)) }) };
}
