// What the player is told without having asked.
import { CircleQuestionMark, CircleSlash, CircleX } from 'lucide-preact';
import { formatMoney } from '../text/format';
import { settings } from '../state/settings';
import { currentGame, view } from '../state/table';
import { proof, type Report } from './state';

export function deadEnd(): Report {
  const { daily, score } = view.value;
  const news = { icon: CircleSlash, text: 'No more progress is possible.' };
  if (daily !== null) {
    return {
      ...news,
      detail: 'It can be won from the start.',
      offers: ['undo', 'takeMeBack', 'restart'],
    };
  }
  // In a narrow window the report takes the status line's place.
  const showsMoney = currentGame.value.rules.stakes && settings.value.showScore;
  const detail = showsMoney ? `This deal stands at ${formatMoney(score)}.` : undefined;
  return { ...news, detail, offers: ['undo', 'takeMeBack', 'restart', 'newDeal'] };
}

/** A player who asked for winnable deals is told when this is not one, before putting work in. */
export function unprovenDeal(): Report | undefined {
  const known = proof.value;
  if (!known || known.verdict === 'winnable' || known.verdict === 'checking') return undefined;
  const isLost = known.verdict === 'unwinnable';
  if (!isLost && view.value.moveCount > 0) return undefined;
  return {
    icon: isLost ? CircleX : CircleQuestionMark,
    text: isLost ? 'This deal cannot be won.' : 'This deal is not proven winnable.',
    detail: {
      ready: 'A winnable one is ready.',
      searching: 'The solver is looking for one that is winnable.',
      none: `The solver has found no winnable deal of ${currentGame.value.name}, so its deals are random.`,
    }[known.supply],
    offers: known.supply === 'ready' ? ['newDeal'] : [],
  };
}
