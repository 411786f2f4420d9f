import './points.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Frame } from '#shared/play/view';
import { settings } from '../state/settings';
import { latestUpdate } from '../state/table';
import { paceOf } from '../table/animation/pace';
import { formatScore } from '../text/score';
import { t } from '../text/words';

/** About as long as a card takes to land, and the gap between auto-moves, at normal pace. */
const DELAY_MS = { first: 160, next: 120, longest: 900 };

interface Award {
  key: number;
  pile: string;
  points: number;
  style: { left: string; top: string; animationDelay: string };
}

let awardsMade = 0;

/** A turn's points by pile. One point is a move's cost or a stroke, and too common to show. */
function awardsOf(steps: readonly Frame[], layer: HTMLElement): Award[] {
  const origin = layer.getBoundingClientRect();
  const scoring = steps.filter(({ points }) => Math.abs(points) > 1);
  return [...new Set(scoring.map(({ pile }) => pile))].flatMap((pile) => {
    const place = layer.parentElement!.querySelector(`[data-pile="${pile}"]`);
    const own = scoring.filter((step) => step.pile === pile);
    const points = own.reduce((sum, step) => sum + step.points, 0);
    if (!place || points === 0) return [];
    const box = (place.lastElementChild ?? place).getBoundingClientRect();
    const delay = Math.min(
      DELAY_MS.first + DELAY_MS.next * steps.indexOf(own[0]),
      DELAY_MS.longest,
    );
    const style = {
      left: `${(box.left + box.width / 2 - origin.left) / layer.currentCSSZoom}px`,
      top: `${(box.top + box.height / 2 - origin.top) / layer.currentCSSZoom}px`,
      animationDelay: `${delay * paceOf(settings.peek())}ms`,
    };
    return [{ key: ++awardsMade, pile, points, style }];
  });
}

/** Points, for a moment, on the pile that earned them. The table's markup says where that is. */
export function Points() {
  const layer = useRef<HTMLDivElement>(null);
  const update = latestUpdate.value;
  const [shown, setShown] = useState<Award[]>([]);
  // Turning the score on must not bring back the last move's points.
  const [first] = useState(update);
  useLayoutEffect(() => {
    if (update.cause === 'status' || update === first) return;
    const news = awardsOf(update.steps, layer.current!);
    const goesOn = update.cause === 'move' || update.cause === 'redo';
    const stays = (old: Award) => goesOn && news.every(({ pile }) => pile !== old.pile);
    if (news.length + shown.length > 0) setShown((olds) => [...olds.filter(stays), ...news]);
  }, [update]);
  return (
    <div ref={layer} class="points" aria-hidden="true">
      {shown.map(({ key, pile, points, style }) => {
        const amount = formatScore(update.view.scoreKind, points);
        return (
          <span
            key={key}
            data-points={pile}
            style={style}
            onAnimationEnd={() => setShown((olds) => olds.filter((old) => old.key !== key))}
          >
            {points > 0 ? t('score-gain', { amount }) : amount}
          </span>
        );
      })}
    </div>
  );
}
