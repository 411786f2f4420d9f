// Figures in the language on show. Like `t`, these are called while rendering.
import { computed } from '@preact/signals';
import { t, words } from './words';

const numbersWith = (options: Intl.NumberFormatOptions) =>
  computed(() => new Intl.NumberFormat(words.value.locale, options));

const grouped = numbersWith({});
const percents = numbersWith({ style: 'percent' });
const dollars = numbersWith({
  style: 'currency',
  currency: 'USD',
  currencyDisplay: 'narrowSymbol',
  maximumFractionDigits: 0,
});

/** As in "12,345". */
export const formatNumber = (number: number): string => grouped.value.format(number);

/** As in "1234", for a figure that counts up before the player's eyes. */
export const formatCounter = (number: number): string => String(number);

/** As in "125%", for 1.25. */
export const formatPercent = (share: number): string => percents.value.format(share);

const withTrueMinus = (figure: string) => figure.replace('-', '−');

/** As in "−12", for a counter that may fall below zero. */
export const formatSigned = (number: number): string => withTrueMinus(String(number));

/** As in "−$52". */
export const formatMoney = (amount: number): string =>
  withTrueMinus(dollars.value.format(amount || 0));

/** As in "4:07" or "1:04:07". */
export function formatTime(ms: number): string {
  const [hours, minutes, seconds] = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60].map(
    Math.floor,
  );
  return hours === 0
    ? t('time-in-minutes', { minutes, seconds })
    : t('time-in-hours', { hours, minutes, seconds });
}

/** A YYYY-MM-DD date, by default as in "1 March 2026". */
export const formatDate = (
  date: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string =>
  new Date(`${date}T00:00Z`).toLocaleDateString(words.value.locale, {
    ...options,
    timeZone: 'UTC',
  });

type WithWeek = Intl.Locale & { getWeekInfo?(): { firstDay: number } };

/** The day that a week begins on, from 0 for Monday to 6 for Sunday. Firefox does not say. */
export const firstWeekday = (): number =>
  ((new Intl.Locale(words.value.locale) as WithWeek).getWeekInfo?.().firstDay ?? 1) - 1;

/** Facts that stand side by side, as in "Golf · 1 deck". Those that are false are left out. */
export const formatFacts = (...facts: (string | false | null | undefined)[]): string =>
  facts.filter(Boolean).join(' · ');
