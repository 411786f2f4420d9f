import { message } from '../../messages/message';
import type { Facts } from '../facts';

export const accordionFacts = (): Facts => ({
  kind: 'accordion',
  play: { moves: [message('accordion-rule'), message('accordion-whole-piles')] },
  gist: { moves: message('accordion-gist') },
  gistSaysAll: true,
});
