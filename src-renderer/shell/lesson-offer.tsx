import './lesson-offer.css';
import { GraduationCap, X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { gameName } from '#shared/games/words';
import { message } from '#shared/messages/message';
import { succeed } from '#shared/result';
import { bridge } from '../bridge/client';
import { runCommand } from '../commands/actions';
import { Button, IconButton } from '../components/button';
import { announce, currentGame, view } from '../state/table';
import { lessonAnswered } from '../state/teaching';
import { useAnswer } from '../state/use-answer';
import { t } from '../text/words';
import { useTableFocusAfter } from './use-table-focus';

/** A player who has got this far by themselves needs no lesson. */
const MOST_MOVES = 15;

/** In the line under the table, where it covers no card and needs no answer. */
export function LessonOffer() {
  const { game, attempt, moveCount, status, paused } = view.value;
  const newGame = useAnswer(async () => {
    const answer = await bridge.call('experience', { game });
    // An offer is not worth a warning.
    return succeed(answer.ok && answer.value.isNew && game);
  }, [attempt, lessonAnswered.value]);
  const isOpen = newGame === game && lessonAnswered.value !== game;
  const isShown = isOpen && moveCount < MOST_MOVES && status === 'playing' && !paused;
  const name = gameName(currentGame.value);
  useEffect(() => {
    if (isShown) announce(message('lesson-offer-spoken', { game: name }));
  }, [isOpen, game]);
  useTableFocusAfter(isShown);
  if (!isShown) return null;

  function decline() {
    lessonAnswered.value = game;
    void bridge.call('noteLesson', { game, isFinished: false });
  }
  return (
    <section class="lesson-offer" aria-label={t('lesson-offer-region')}>
      <p class="soft">{t('lesson-offer', { game: name })}</p>
      <Button tone="quiet" icon={GraduationCap} onClick={() => runCommand('lesson')}>
        {t('lesson-offer-take')}
      </Button>
      <IconButton icon={X} label={t('lesson-offer-decline')} onClick={decline} />
    </section>
  );
}
