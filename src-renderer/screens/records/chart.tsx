import './chart.css';
import { useState } from 'preact/hooks';
import { SPANS, type Period, type Span } from '#shared/records/timeline';
import { Segmented } from '../../components/segmented';
import { formatDate, formatNumber } from '../../text/format';
import { t } from '../../text/words';

/** How a period is named in full, and under its bar. */
const NAMES: Record<Span, Record<'full' | 'short', Intl.DateTimeFormatOptions>> = {
  days: { full: { day: 'numeric', month: 'long' }, short: { day: 'numeric', month: 'short' } },
  months: { full: { month: 'long', year: 'numeric' }, short: { month: 'short' } },
  years: { full: { year: 'numeric' }, short: { year: 'numeric' } },
};
const MOST_LABELS = 12;

/** A round number that has a whole half. */
function ceilingOf(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, most)));
  const steps = unit === 1 ? [2, 4, 6, 8, 10] : [1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10];
  return Math.round(unit * steps.find((step) => unit * step >= most)!);
}

/** Wins over time, as bars within the games played. */
export function Chart({ timeline }: { timeline: Record<Span, Period[]> }) {
  const [chosen, setChosen] = useState<Span>();
  const [pointed, setPointed] = useState<Period>();
  const hasGames = (each: Span) => timeline[each].some(({ played }) => played > 0);
  const span = chosen ?? SPANS.find(hasGames) ?? 'days';
  const periods = timeline[span];
  const ceiling = ceilingOf(Math.max(...periods.map(({ played }) => played)));
  const labelEvery = periods.length > MOST_LABELS ? 5 : 1;
  const spans = SPANS.map((value) => ({ value, label: t('chart-span', { span: value }) }));
  const describe = ({ date, ...results }: Period) =>
    t('chart-period', { period: formatDate(date, NAMES[span].full), ...results });
  const sum = (field: 'played' | 'won' | 'assistedWins') =>
    periods.reduce((total, period) => total + period[field], 0);
  const totals = { played: sum('played'), won: sum('won'), assistedWins: sum('assistedWins') };
  const height = (count: number) => ({ height: `${(100 * count) / ceiling}%` });

  return (
    <section class="chart">
      <div class="chart-head">
        <div>
          <h4>{t('chart-title')}</h4>
          <p class="soft">
            {pointed
              ? describe(pointed)
              : t('chart-whole', { span, count: periods.length, ...totals })}
          </p>
        </div>
        <Segmented label={t('chart-spans')} choices={spans} value={span} onChange={setChosen} />
      </div>
      <div class="chart-plot">
        <div class="chart-scale" aria-hidden="true">
          {[ceiling, ceiling / 2, 0].map((count) => (
            <span key={count}>{formatNumber(count)}</span>
          ))}
        </div>
        <ol class="chart-bars" onPointerLeave={() => setPointed(undefined)}>
          {periods.map((period, index) => (
            <li key={period.date} onPointerEnter={() => setPointed(period)}>
              <span class="visually-hidden">{describe(period)}</span>
              <span class="bar-lost" style={height(period.played)} />
              <span class="bar-assisted" style={height(period.won + period.assistedWins)} />
              <span class="bar-won" style={height(period.won)} />
              {(periods.length - 1 - index) % labelEvery === 0 && (
                <span class="chart-label" aria-hidden="true">
                  {formatDate(period.date, NAMES[span].short)}
                </span>
              )}
            </li>
          ))}
        </ol>
      </div>
      <ul class="chart-key soft" aria-hidden="true">
        <li>
          <span class="bar-won" /> {t('chart-won')}
        </li>
        {totals.assistedWins > 0 && (
          <li>
            <span class="bar-assisted" /> {t('chart-assisted')}
          </li>
        )}
        <li>
          <span class="bar-lost" /> {t('chart-not-won')}
        </li>
      </ul>
    </section>
  );
}
