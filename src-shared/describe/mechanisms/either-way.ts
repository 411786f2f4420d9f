import { message } from '../../messages/message';
import type { FoundationSet, Rules } from '../../rules/vocabulary';
import { paragraph, type Facts } from '../facts';
import { foundationCount } from './courses';
import { exampleOf, orderOf, wrapRule, wrapTrait } from './sequences';
import { shapeCleared } from './tableau';

/** Golf's foundation, which takes a card one rank up or down. */
export function eitherWayFacts(sets: readonly FoundationSet[], rules: Rules): Facts {
  const [set] = sets;
  return {
    kind: 'golf',
    play: {
      leaving: paragraph(
        message('foundations-either-way', {
          foundations: foundationCount(rules),
          suits: set.suits,
          order: orderOf(set),
          example: exampleOf(set),
        }),
        wrapRule(set),
        sets.some(({ base, dealt }) => base === 'any' && !dealt) &&
          message('foundations-any-starts'),
      ),
    },
    gist: { leaving: message('foundations-either-way-gist', { clears: shapeCleared(rules) }) },
    details: { wrap: set.wrap && message('foundations-wrap-detail') },
    traits: { wrap: wrapTrait(set) },
  };
}
