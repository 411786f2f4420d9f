import { message } from '../../messages/message';
import type { Redeal } from '../../rules/vocabulary';
import { paragraph, type Facts } from '../facts';

export const redealFacts = ({ kind, count }: Redeal): Facts => ({
  play: {
    redeal: paragraph(
      count === 'unlimited'
        ? message('redeal-unlimited')
        : message('redeal-limited', { times: count }),
      message(`redeal-${kind}`),
    ),
  },
  details: { redeal: message('redeal-detail', { count }) },
  traits: {
    redeal: {
      is: message(`redeal-${kind}-trait`, { count }),
      otherwise: message('redeal-none-trait'),
    },
  },
});
