import './goal-bar.css';
import { Check, Target } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ExtraView } from '#shared/bridge/table';
import { isRed, rankOf, suitOf, type FaceName } from '#shared/cards/card';
import { faceNamed } from '#shared/cards/names';
import { rankIndex } from '#shared/cards/words';
import { goalText, movesLeft, progressText } from '#shared/daily/goal-words';
import type { Goal } from '#shared/daily/goals';
import { message } from '#shared/messages/message';
import { announce, table, view } from '../state/table';
import { t, worded } from '../text/words';

const PIPS = ['♣', '♦', '♥', '♠'];
/** The moves left are spoken at every tenth, and at each of the last few. */
const LAST_MOVES = 5;

/** A quick or hard challenge's goal, above the table. */
export function GoalBar() {
  const { extra, attempt } = view.value;
  return extra && <Bar key={attempt} {...extra} />;
}

function namedCards(goal: Goal): FaceName[] {
  if (goal.kind === 'cards') return goal.cards;
  return goal.kind === 'free' ? [goal.card] : [];
}

function Bar(extra: ExtraView) {
  useSpeech(extra);
  const { goal, progress } = extra;
  const { state, done, needed, home } = progress;
  const left = movesLeft(goal, progress);
  return (
    <section class={`goal-bar ${state}`} aria-label={t('challenge-goal-region')}>
      {state === 'met' ? <Check size={16} /> : <Target size={16} />}
      <p class="goal-text" title={worded(goalText(goal))}>
        {worded(goalText(goal))}
      </p>
      <span class="goal-cards" aria-hidden="true">
        {namedCards(goal).map((name) => (
          <NamedCard key={name} name={name} isDone={home?.includes(name) ?? state === 'met'} />
        ))}
      </span>
      <span class="goal-track" aria-hidden="true">
        <span style={{ width: `${Math.min(100, (100 * done) / needed)}%` }} />
      </span>
      <span data-status="Goal">{worded(progressText(goal, progress))}</span>
      {state === 'lost' ? (
        <b>{t('challenge-lost-mark')}</b>
      ) : (
        left !== undefined && <b>{t('challenge-progress-moves', { left })}</b>
      )}
    </section>
  );
}

function NamedCard({ name, isDone }: { name: FaceName; isDone: boolean }) {
  const face = faceNamed(name);
  return (
    <span class="goal-card" data-red={isRed(face)} data-done={isDone}>
      {worded(rankIndex(rankOf(face)))}
      {PIPS[suitOf(face)]}
    </span>
  );
}

/** The goal once, then only what changes. The advice bar speaks of a goal that is lost. */
function useSpeech({ goal, progress }: ExtraView): void {
  const hasVoice = table.value !== null;
  const heard = useRef<{ done: number; left?: number } | undefined>(undefined);
  const { state, done } = progress;
  const left = movesLeft(goal, progress);
  useEffect(() => {
    if (!hasVoice) return;
    const before = heard.current;
    heard.current = { done, left };
    if (!before) announce(message('challenge-goal-spoken', { goal: goalText(goal) }));
    if (state !== 'open') return;
    const isDue = left !== undefined && before && (left <= LAST_MOVES || left % 10 === 0);
    const news = [
      ...(before?.done === done ? [] : [progressText(goal, progress)]),
      ...(isDue ? [message('challenge-progress-moves', { left })] : []),
    ];
    for (const each of news) announce(message('challenge-progress-spoken', { progress: each }));
  }, [hasVoice, done, left]);
}
