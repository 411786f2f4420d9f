// What the player is told without having asked.
import { CircleQuestionMark, CircleSlash, CircleX } from 'lucide-preact';
import type { ExtraView } from '#shared/bridge/table';
import { gameName } from '#shared/games/words';
import { message, type Message } from '#shared/messages/message';
import { settings } from '../state/settings';
import { currentGame, view } from '../state/table';
import { formatMoney } from '../text/format';
import { proof, type Report } from './state';

export function whyGoalIsLost({ goal, progress: { used = 0, done, needed } }: ExtraView): Message {
  const isOverLimit =
    (goal.kind === 'moves' && used + needed - done > goal.moves) ||
    (goal.kind === 'passes' && used > goal.passes);
  return message('challenge-lost-why', { why: isOverLimit ? goal.kind : 'other' });
}

const lostGoal = (extra: ExtraView): Report => ({
  icon: CircleSlash,
  text: message('challenge-lost'),
  detail: whyGoalIsLost(extra),
  offers: ['review', 'undo', 'restart'],
});

export function deadEnd(): Report {
  const { daily, extra, score } = view.value;
  if (extra) return lostGoal(extra);
  const news = { icon: CircleSlash, text: message('advice-dead-end') };
  if (daily !== null) {
    const detail = message('advice-dead-end-daily');
    return { ...news, detail, offers: ['review', 'undo', 'takeMeBack', 'restart'] };
  }
  // In a narrow window the report takes the status line's place.
  const showsMoney = currentGame.value.rules.stakes && settings.value.showScore;
  const detail = showsMoney
    ? message('advice-dead-end-money', { money: formatMoney(score) })
    : undefined;
  return { ...news, detail, offers: ['review', 'undo', 'takeMeBack', 'restart', 'newDeal'] };
}

/** A player who asked for winnable deals is told when this is not one, before putting work in. */
export function unprovenDeal(): Report | undefined {
  const known = proof.value;
  if (!known || known.verdict === 'winnable' || known.verdict === 'checking') return undefined;
  const { verdict, supply } = known;
  const isLost = verdict === 'unwinnable';
  if (!isLost && view.value.moveCount > 0) return undefined;
  return {
    icon: isLost ? CircleX : CircleQuestionMark,
    text: message(isLost ? 'advice-deal-lost' : 'advice-deal-unproven'),
    detail: message('advice-deal-supply', { supply, game: gameName(currentGame.value) }),
    offers: supply === 'ready' ? ['newDeal'] : [],
  };
}
