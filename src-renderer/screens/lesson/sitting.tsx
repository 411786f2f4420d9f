import { Check, Eye, Lightbulb, Play } from 'lucide-preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Game } from '#shared/games/game';
import { planGame } from '#shared/layout/game-plan';
import { message } from '#shared/messages/message';
import { present } from '#shared/rules/facts';
import { Button } from '../../components/button';
import { Meter } from '../../components/meter';
import { PileLabels } from '../../components/pile-labels';
import { tableGameOf } from '../../state/table-game';
import { pileGroups } from '../../table/scene/pile-groups';
import { t, worded } from '../../text/words';
import { useTable } from '../records/use-table';
import type { Page } from './pages';
import type { Pupil } from './pupil';

/** Long enough to see the cards land, and what that turned up. */
const AFTER_MOVE_MS = 1200;

interface SittingProps {
  game: Game;
  pupil: Pupil;
  pages: Page[];
  /** Where the lesson tells only differences. */
  onWhole?: () => void;
  onFinish: () => void;
  onPlay: () => void;
}

/** The practice table, and beside it the page of the lesson that the player has reached. */
export function Sitting({ game, pupil, pages, onWhole, onFinish, onPlay }: SittingProps) {
  const { container, table } = useTable(pupil);
  const scene = table?.scene.value;
  const groups = useMemo(() => (scene ? pileGroups(scene) : []), [scene]);
  const buttons = useRef<HTMLDivElement>(null);
  const [at, isDone, refusal] = [pupil.page.value, pupil.isDone.value, pupil.refusal.value];
  const { title, paragraphs, points = [], tip, closing, task } = pages[at];
  const isLast = at === pupil.lastPage;

  useLayoutEffect(() => {
    const tableGame = tableGameOf(game, planGame(pupil.lesson.ruleset.rules));
    // At once, since a card that is dropped waits only for the listener's answer.
    return table && pupil.update.subscribe((update) => table.show(update, tableGame));
  }, [table]);
  useLayoutEffect(() => {
    if (isLast) onFinish();
    table?.announce(
      title,
      ...paragraphs,
      ...points,
      ...present(tip, closing, task?.lead, task?.what),
    );
    if (!task) return buttons.current!.querySelector<HTMLElement>('.primary')!.focus();
    table?.suggest(task.move);
    table?.focus();
  }, [table, at]);
  useEffect(() => {
    if (refusal) table?.announce(refusal);
  }, [refusal]);
  useEffect(() => {
    if (!isDone) return undefined;
    table?.announce(message('lesson-done'));
    const timer = setTimeout(() => pupil.turnTo(at + 1), AFTER_MOVE_MS);
    return () => clearTimeout(timer);
  }, [isDone, at]);

  const next = () => pupil.turnTo(Math.min(pupil.page.value + 1, pupil.lastPage));
  return (
    <>
      <div class="lesson-table">
        <div ref={container} />
        {scene && <PileLabels size={scene.layout} groups={groups} outlined={at === 0} />}
      </div>
      <div class="lesson-panel">
        <div key={at} class="lesson-page" tabIndex={0}>
          <p class="eyebrow">{t('lesson-progress', { step: at + 1, steps: pages.length })}</p>
          <Meter done={at + 1} goal={pages.length} />
          <h3>{worded(title)}</h3>
          {paragraphs.map((paragraph) => (
            <p key={worded(paragraph)}>{worded(paragraph)}</p>
          ))}
          {points.length > 0 && (
            <ul>
              {points.map((point) => (
                <li key={worded(point)}>{worded(point)}</li>
              ))}
            </ul>
          )}
          {tip && (
            <p class="lesson-tip">
              <Lightbulb size={16} />
              {worded(tip)}
            </p>
          )}
          {closing && <p class="soft">{worded(closing)}</p>}
          <div class="lesson-foot">
            {task && <Task {...task} isDone={isDone} onShow={() => table?.suggest(task.move)} />}
            {refusal && <p class="lesson-refusal">{worded(refusal)}</p>}
          </div>
        </div>
        <div ref={buttons} class="lesson-buttons">
          {at > 0 && (
            <Button tone="quiet" onClick={() => pupil.turnTo(at - 1)}>
              {t('lesson-back')}
            </Button>
          )}
          {at === 0 && onWhole && (
            <Button tone="quiet" onClick={onWhole}>
              {t('lesson-whole')}
            </Button>
          )}
          {isLast ? (
            <Button key="play" tone="primary" icon={Play} onClick={onPlay}>
              {t('lesson-play')}
            </Button>
          ) : (
            <Button key={at} tone={task ? 'plain' : 'primary'} onClick={next}>
              {t(task && !isDone ? 'lesson-skip' : 'lesson-next')}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}

type TaskProps = NonNullable<Page['task']> & { isDone: boolean; onShow: () => void };

const Task = ({ move, lead, what, how, isDone, onShow }: TaskProps) => (
  <div class="lesson-task" data-move={move} data-done={isDone || undefined}>
    {lead && <p class="soft">{worded(lead)}</p>}
    <b>{worded(what)}</b>
    <p class="soft">{worded(how)}</p>
    {isDone ? (
      <p class="lesson-done">
        <Check size={17} /> {t('lesson-done')}
      </p>
    ) : (
      // A click leaves the keyboard with the table.
      <Button
        tone="quiet"
        icon={Eye}
        onClick={onShow}
        onMouseDown={(event) => event.preventDefault()}
      >
        {t('lesson-show')}
      </Button>
    )}
  </div>
);
