import './accuracy.css';
import type { Scope } from '#shared/bridge/records';
import type { ReviewedGame } from '#shared/bridge/review';
import { localDate } from '#shared/daily/dates';
import { bridge } from '../../bridge/client';
import { useAnswer } from '../../state/use-answer';
import { formatDate } from '../../text/format';
import { t } from '../../text/words';

/** With more games than this, a point stands for several in a row. */
const MOST_POINTS = 40;
const LATEST = 10;

const meanOf = (games: readonly ReviewedGame[]) =>
  Math.round(games.reduce((sum, { accuracy }) => sum + accuracy, 0) / games.length);

const dayOf = ({ endedAt }: ReviewedGame) =>
  formatDate(localDate(endedAt), { dateStyle: 'medium' });

/** The accuracy of the reviewed games, in the order in which they were played. */
export function Accuracy({ scope }: { scope: Scope }) {
  const games = useAnswer(() => bridge.call('accuracy', { scope }), [scope]);
  if (!games?.length) return null;
  const count = Math.min(games.length, MOST_POINTS);
  const cut = (index: number) => Math.round((index * games.length) / count);
  const lots = Array.from({ length: count }, (_, index) => games.slice(cut(index), cut(index + 1)));
  const floor = Math.min(60, 20 * Math.floor(Math.min(...lots.map(meanOf)) / 20));
  const points = lots.map((lot, index) => ({
    x: (100 * (index + 0.5)) / count,
    y: (100 * (100 - meanOf(lot))) / (100 - floor),
    words: t('accuracy-point', { date: dayOf(lot[0]), games: lot.length, percent: meanOf(lot) }),
  }));
  const whole = { games: games.length, percent: meanOf(games) };
  const latest = { latest: LATEST, latestPercent: meanOf(games.slice(-LATEST)) };
  return (
    <section class="chart accuracy">
      <div class="chart-head">
        <div>
          <h4>{t('review-accuracy')}</h4>
          <p class="soft">
            {games.length > LATEST
              ? t('accuracy-with-latest', { ...whole, ...latest })
              : t('accuracy-whole', whole)}
          </p>
        </div>
      </div>
      <div class="chart-plot">
        <div class="chart-scale" aria-hidden="true">
          {[100, (100 + floor) / 2, floor].map((percent) => (
            <span key={percent}>{t('statistics-percent', { percent })}</span>
          ))}
        </div>
        <div class="accuracy-plot">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polyline points={points.map(({ x, y }) => [x, y].join()).join(' ')} />
          </svg>
          <ol>
            {points.map(({ x, y, words }) => (
              <li key={x} style={{ left: `${x}%`, top: `${y}%` }} title={words}>
                <span class="visually-hidden">{words}</span>
              </li>
            ))}
          </ol>
          <p aria-hidden="true">
            {[...new Set([games[0], games.at(-1)!].map(dayOf))].map((day) => (
              <span key={day}>{day}</span>
            ))}
          </p>
        </div>
      </div>
    </section>
  );
}
