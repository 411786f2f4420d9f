import { message } from '../../messages/message';
import type { Rules } from '../../rules/vocabulary';
import type { Facts } from '../facts';

export const stakeFacts = ({ stake, perCard }: NonNullable<Rules['stakes']>): Facts => ({
  play: { score: [] },
  special: {
    score: message('stakes-rule', { stake, perCard, cards: Math.floor(stake / perCard) + 1 }),
  },
  details: { score: message('stakes-detail') },
  traits: { score: { is: message('stakes-trait'), otherwise: message('stakes-none-trait') } },
});
