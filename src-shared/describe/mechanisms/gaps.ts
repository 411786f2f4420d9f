import { ACE } from '../../cards/card';
import { isRankName, rankNamed } from '../../cards/names';
import { rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import type { Rules } from '../../rules/vocabulary';
import type { Facts } from '../facts';

/** "two", for rows that run from the two to the king. */
export const rowStart = ({ tableau }: Rules): Message =>
  rankName(tableau && isRankName(tableau.spaces) ? rankNamed(tableau.spaces) : ACE);

export function gapFacts(rules: Rules): Facts {
  const rank = rowStart(rules);
  return {
    kind: 'gaps',
    play: { moves: [message('gaps-rule'), message('gaps-row-start', { rank })] },
    gist: { moves: message('gaps-gist') },
    traits: { spaces: { is: message('gaps-row-start-trait', { rank }) } },
  };
}
