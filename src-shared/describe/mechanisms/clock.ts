import { message } from '../../messages/message';
import type { Facts } from '../facts';

export const clockFacts = (): Facts => ({
  kind: 'clock',
  play: { moves: [message('clock-rule'), message('clock-next-card'), message('clock-last-king')] },
  gist: { moves: message('clock-gist') },
  gistSaysAll: true,
});
