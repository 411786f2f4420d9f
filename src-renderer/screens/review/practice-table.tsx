import { ArrowLeft, RotateCcw, Sparkles, Undo2 } from 'lucide-preact';
import type { OpenedReview } from '#shared/bridge/review';
import { finishingLine } from '#shared/play/finish';
import type { Line } from '#shared/review/line';
import { Button } from '../../components/button';
import { keyOf } from '../../presses/keys';
import { t, worded } from '../../text/words';
import { Sign, type SignKind } from './signs';
import { usePractice, type Exercise, type Stage } from './use-practice';

const SIGNS: Partial<Record<Stage, SignKind>> = {
  found: 'better',
  missed: 'mistake',
  same: 'mistake',
};

const GOAL_NEWS = { met: 'challenge-met-spoken', lost: 'challenge-lost' } as const;

interface PracticeProps {
  opened: OpenedReview;
  line: Line;
  exercise: Exercise;
  onLeave: () => void;
}

/** Try Again, and Play From Here. */
export function PracticeTable({ opened, line, exercise, onLeave }: PracticeProps) {
  const { container, practice, stage, refusal, ...act } = usePractice(opened, line, exercise);
  const sign = SIGNS[stage];
  const hasMissed = sign === 'mistake';

  function onKeyDown(event: KeyboardEvent) {
    if (event.defaultPrevented) return;
    const key = keyOf(event).toLowerCase();
    if (key === 'escape') onLeave();
    else if (key === 'z' || key === 'u') act.undo();
    else return;
    event.preventDefault();
  }

  return (
    <div class="practice" data-stage={stage} onKeyDown={onKeyDown}>
      <div ref={container} class="replay-table" />
      <div class="practice-bar">
        <Button tone="quiet" icon={ArrowLeft} onClick={onLeave}>
          {t('practice-leave')}
        </Button>
        {sign && <Sign kind={sign} />}
        <div class="practice-words">
          <p role="status">
            {stage === 'met' || stage === 'lost'
              ? t(GOAL_NEWS[stage])
              : t('practice-stage', { stage, number: exercise.at + 1 })}
          </p>
          <p class="soft">{refusal ? worded(refusal) : t('practice-not-recorded')}</p>
        </div>
        {finishingLine(practice.play.position) && stage === 'playing' && (
          <Button icon={Sparkles} onClick={act.finish}>
            {t('command-finish')}
          </Button>
        )}
        <Button icon={Undo2} aria-disabled={!practice.canUndo} onClick={act.undo}>
          {t('command-undo')}
        </Button>
        <Button
          tone={hasMissed ? 'primary' : 'plain'}
          icon={RotateCcw}
          aria-disabled={!practice.canUndo}
          onClick={act.startAgain}
        >
          {t(exercise.isTry ? 'review-try-again' : 'practice-start-again')}
        </Button>
      </div>
    </div>
  );
}
