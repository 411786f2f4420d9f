import { message } from '../../messages/message';
import type { Rules } from '../../rules/vocabulary';
import type { Facts } from '../facts';
import { foundationsTrait } from './foundations';

export const osmosisFacts = (rules: Rules): Facts => ({
  play: { leaving: [message('osmosis-first'), message('osmosis-others')] },
  gist: { leaving: message('osmosis-gist') },
  traits: { foundations: foundationsTrait(rules, [message('osmosis-kind')]) },
});
