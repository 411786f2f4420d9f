import { message, type Message } from '../../messages/message';
import type { Rules, Sequence, Tableau } from '../../rules/vocabulary';
import { paragraph, type Facts } from '../facts';
import { hasHiddenCards } from './piles';

export function groupFacts(tableau: Tableau, rules: Rules): Facts {
  const { build, groups, piles, onlyFromWaste } = tableau;
  const loose = groups === 'loose' && message('groups-loose-detail');
  if (onlyFromWaste) return { details: { groups: loose } };
  const traits = {
    groups: { is: message(`groups-${groups}-trait`), isUsual: !build && groups === 'single' },
  };
  if (!build) {
    return {
      play: { groups: groups !== 'single' && message('groups-loose') },
      details: { groups: loose },
      traits,
    };
  }
  // Where whole runs go home, the summary has more telling things to say.
  const isTelling = !rules.foundations?.[0].whole;
  return {
    play: {
      groups: paragraph(
        groupRule(tableau, build, rules),
        groups === 'run' && build.ranks === 'either' && message('groups-one-way'),
        hasHiddenCards(piles) && message('tableau-turns-up'),
      ),
    },
    details: {
      groups: loose || (isTelling && groups === 'suit-run' && message('groups-suit-run-detail')),
      minor: isTelling && groups === 'single' && message('groups-single-detail'),
    },
    traits,
  };
}

function groupRule({ groups, spaces }: Tableau, build: Sequence, { cells }: Rules): Message {
  if (groups === 'run' && build.ranks === 'same') return message('groups-equal-rank');
  if (groups !== 'by-space') return message(`groups-${groups}`);
  if (spaces !== 'any')
    return cells ? message('groups-by-space', { room: 'cells' }) : message('groups-single');
  return paragraph(
    message('groups-by-space', { room: cells ? 'both' : 'spaces' }),
    message('groups-by-space-target'),
  );
}
