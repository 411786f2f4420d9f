import { message, type Message } from '../../messages/message';
import { PER_CARD_PLACED, PER_CARD_TURNED } from '../../play/score';
import type { Rules } from '../../rules/vocabulary';
import type { Facts } from '../facts';
import { foundationCount } from './courses';
import { rowStart } from './gaps';
import { hasHiddenCards } from './piles';
import { suitRule } from './sequences';

export function goalFacts(rules: Rules): Facts {
  const { goal } = rules;
  return {
    goal: goalRule(rules),
    play: { score: scoreRule(message(`score-${goal}`), rules) },
    special: { goal: goal === 'ranks' && message('goal-ranks-finished') },
    gist: { goal: message('foundations-gist', { foundations: foundationCount(rules) }) },
    traits: { goal: { is: message(`goal-${goal}-trait`) } },
  };
}

function goalRule(rules: Rules): Message {
  const { goal, tableau, decks } = rules;
  switch (goal) {
    case 'all-home':
      return allHome(rules);
    case 'clear-tableau':
      return message('goal-clear-tableau', { foundations: foundationCount(rules) });
    case 'runs':
      return message('goal-runs', {
        piles: 4 * decks,
        suits: suitRule(tableau?.build?.suits ?? 'any'),
      });
    case 'rows':
      return message('gaps-goal', { rank: rowStart(rules) });
    case 'aces-left':
      return message('goal-aces-left', { aces: 4 * decks });
    default:
      return message(`goal-${goal}`);
  }
}

function allHome(rules: Rules): Message {
  const foundations = foundationCount(rules);
  const [set, ...others] = rules.foundations ?? [];
  const isPlain =
    others.length === 0 && set?.base === 'A' && set.ranks === 'up' && !set.size && !set.step;
  return isPlain
    ? message('goal-all-home-from-aces', { foundations, suits: suitRule(set.suits) })
    : message('goal-all-home', { foundations });
}

export const scoreRule = (deed: Message, { tableau }: Rules): Message =>
  hasHiddenCards(tableau?.piles)
    ? message('score-rule-with-turns', { points: PER_CARD_PLACED, deed, perTurn: PER_CARD_TURNED })
    : message('score-rule', { points: PER_CARD_PLACED, deed });
