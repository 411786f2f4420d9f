import { message } from '../../messages/message';
import type { Dealing, Rules } from '../../rules/vocabulary';
import type { Facts } from '../facts';

export function dealingFacts(dealing: Dealing, { reserve }: Rules): Facts {
  const topic = dealing === 'skim-aces' && reserve ? 'reserveDeal' : 'tableauDeal';
  return {
    // The starters are told of with the foundations.
    setUp: { [topic]: dealing !== 'starter-per-suit' && message(`dealing-${dealing}`) },
    traits: {
      dealing: {
        is: message(`dealing-${dealing}-trait`),
        otherwise: message('dealing-ordinary-trait'),
      },
    },
  };
}
