import { isRankName, rankNamed } from '../../cards/names';
import { rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import type { Tableau } from '../../rules/vocabulary';
import type { Facts, Optional } from '../facts';

export function spaceFacts(tableau: Tableau): Facts {
  const { shape, spaces } = tableau;
  const rank = isRankName(spaces) && rankName(rankNamed(spaces));
  return {
    play: { spaces: spaceRule(tableau) },
    details: { spaces: !shape && rank && message('spaces-rank-detail', { rank }) },
    traits: { spaces: !shape && { is: spaceTrait(tableau) } },
  };
}

/** "a king", "any card". Undefined where spaces stay empty. */
function fillerOf({ spaces }: Tableau): Message | undefined {
  if (isRankName(spaces))
    return message('spaces-filler-rank', { rank: rankName(rankNamed(spaces)) });
  return spaces === 'none' ? undefined : message(`spaces-filler-${spaces}`);
}

function spaceRule(tableau: Tableau): Optional {
  const { refill, shape, spaces, onlyFromWaste } = tableau;
  if (refill) {
    return message('spaces-rule-after-refills', {
      rule: fillingClause(tableau, message('spaces-the-space')),
    });
  }
  if (shape && spaces === 'none') return undefined;
  if (onlyFromWaste && spaces === 'any') return message('spaces-as-building');
  return message('spaces-rule', { rule: fillingClause(tableau, message('spaces-an-empty-pile')) });
}

function fillingClause(tableau: Tableau, space: Message): Message {
  const { spaces, groups, refill, spacesTakeOne, spacesFromWaste, onlyFromWaste } = tableau;
  const filler = fillerOf(tableau);
  const wasteIsDry = refill?.from.includes('waste') && refill.from.includes('stock');
  if (!filler || (wasteIsDry && (onlyFromWaste || spacesFromWaste))) {
    return message('spaces-stay-empty', { space });
  }
  if (spacesFromWaste) {
    return spaces === 'any'
      ? message('spaces-from-waste', { space })
      : message('spaces-from-waste-with', { space, filler });
  }
  const takesGroup = groups !== 'single' && !spacesTakeOne;
  const rule =
    spaces === 'any'
      ? message('spaces-take-any', { space, takesGroup })
      : message('spaces-take-only', { space, takesGroup, filler });
  if (tableau.spacesFromReserve) return message('spaces-reserve-first', { space, rule });
  return spacesTakeOne ? message('spaces-take-one', { rule }) : rule;
}

function spaceTrait(tableau: Tableau): Message {
  const filler = fillerOf(tableau);
  if (!filler)
    return message(tableau.refill ? 'spaces-refill-only-trait' : 'spaces-stay-empty-trait');
  if (tableau.spacesFromWaste) return message('spaces-from-waste-trait');
  if (tableau.spacesFromReserve) return message('spaces-reserve-first-trait');
  if (tableau.spacesTakeOne) return message('spaces-take-one-trait');
  return tableau.spaces === 'any'
    ? message('spaces-take-any-trait')
    : message('spaces-take-only-trait', { filler });
}
