import { message, type Message } from '../../messages/message';
import type { Rules, Sequence, Tableau } from '../../rules/vocabulary';
import { paragraph, type Facts } from '../facts';
import { hasHiddenCards } from './piles';
import { exampleOf, orderOf, wrapRule, wrapTrait } from './sequences';
import { overlaps } from './tableau';

export function buildingFacts(tableau: Tableau, rules: Rules): Facts {
  const { build, shape } = tableau;
  if (!build) {
    return {
      play: { moves: freeCards(tableau) },
      traits: { build: !shape && { is: message('building-none-trait') } },
    };
  }
  const source = rules.stock?.to === 'hand' ? 'hand' : 'waste';
  const takesAnything = build.suits === 'any' && build.ranks === 'any';
  const facts = takesAnything ? parking(tableau, source) : building(tableau, build, source);
  return { ...facts, leads: 'tableau' };
}

type Source = 'hand' | 'waste';

function building({ onlyFromWaste, shape }: Tableau, build: Sequence, source: Source): Facts {
  const order = orderOf(build);
  return {
    play: {
      moves: paragraph(
        message('building-rule', { order, example: exampleOf(build) }),
        build.ranks === 'either' && message('building-turns'),
        wrapRule(build),
        onlyFromWaste && message('building-drawn-only', { source }),
      ),
    },
    gist: {
      building:
        build.ranks === 'same'
          ? message('building-equal-rank-gist')
          : message('building-gist', { order }),
    },
    traits: {
      build: !shape && { is: message('building-trait', { order }) },
      wrap: wrapTrait(build),
    },
  };
}

const parking = ({ onlyFromWaste, shape }: Tableau, source: Source): Facts => ({
  play: {
    moves: onlyFromWaste
      ? message('building-anything-drawn', { source })
      : message('building-anything'),
  },
  gist: { parking: message('building-anything-gist') },
  traits: {
    build: !shape && {
      is: message(onlyFromWaste ? 'building-anything-drawn-trait' : 'building-anything-trait'),
    },
  },
});

function freeCards(tableau: Tableau): Message {
  const turns = hasHiddenCards(tableau.piles);
  if (overlaps(tableau))
    return message(turns ? 'building-free-uncovered-turns' : 'building-free-uncovered');
  return paragraph(
    message(tableau.shape || tableau.limit === 1 ? 'building-free-all' : 'building-free-tops'),
    message('building-none'),
    turns && message('tableau-turns-up'),
  );
}
