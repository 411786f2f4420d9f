import { RANKS } from '../../cards/card';
import { rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import type { Discard, Rules } from '../../rules/vocabulary';
import { paragraph, type Facts } from '../facts';
import { scoreRule } from './goals';
import { shapeCleared } from './tableau';

export function discardFacts(discard: Discard, rules: Rules): Facts {
  const facts = discard.by === 'outranked' ? outrankedFacts() : pairFacts(discard, rules);
  const [clearsAll, clearsTableau] = [rules.goal === 'all-home', rules.goal === 'clear-tableau'];
  return {
    ...facts,
    goal: clearsAll ? message('pairs-goal') : clearsTableau && message('pairs-goal-tableau'),
    play: { ...facts.play, score: clearsAll && scoreRule(message('score-aces-left'), rules) },
    details: { goal: clearsTableau && message('pairs-stock-stays-detail') },
  };
}

const otherwise = message('foundations-none-trait');

const outrankedFacts = (): Facts => ({
  kind: 'discarding',
  play: { leaving: message('outranked-rule') },
  gist: { leaving: message('outranked-gist') },
  traits: { foundations: { is: message('outranked-trait'), otherwise } },
});

function pairFacts(discard: Exclude<Discard, { by: 'outranked' }>, rules: Rules): Facts {
  const match =
    discard.by === 'sum'
      ? message('pairs-by-sum', { sum: discard.sum })
      : message(`pairs-by-${discard.by}`);
  const pairs = { match, touching: Boolean(discard.touching) };
  return {
    kind: 'pairing',
    play: {
      leaving: paragraph(
        message('pairs-rule', pairs),
        discard.by === 'sum' && values(discard.sum),
        discard.by === 'near-rank' && message('sequence-does-not-wrap'),
      ),
    },
    gist: { leaving: message('pairs-gist', { ...pairs, clears: shapeCleared(rules) }) },
    traits: { foundations: { is: message('pairs-trait', pairs), otherwise } },
  };
}

const values = (sum: number): Message =>
  sum <= RANKS.length
    ? message('pairs-values-and-single', { rank: rankName(sum - 1) })
    : message('pairs-values');
