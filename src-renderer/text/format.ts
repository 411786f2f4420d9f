import type { Game } from '#shared/games/game';
import type { HouseRules } from '#shared/games/house-rules';

/** As in "4:07" or "1:04:07". */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (part: number) => String(part % 60).padStart(2, '0');
  if (minutes < 60) return `${minutes}:${pad(seconds)}`;
  return `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}

export const formatMoney = (amount: number): string =>
  `${amount < 0 ? '−' : ''}$${formatNumber(Math.abs(amount))}`;

export const scoreFigure = (game: Game, score: number) =>
  game.rules.stakes
    ? { label: 'Money', value: formatMoney(score) }
    : { label: 'Score', value: String(score) };

export const countOf = (count: number | 'unlimited', one: string, many = `${one}s`): string =>
  `${count === 'unlimited' ? count : formatNumber(count)} ${count === 1 ? one : many}`;

/** As in "Golf · 1 deck". */
export const formatKind = ({ family, rules }: Game): string =>
  (family === 'Other' ? '' : `${family} · `) + countOf(rules.decks, 'deck');

/** As in "draw 2, 3 passes". */
export const formatHouseRules = ({ draw, passes }: HouseRules): string =>
  [draw && `draw ${draw}`, passes && countOf(passes, 'pass', 'passes')].filter(Boolean).join(', ');

/** A whole number, as in "12,345". Without Intl, whose first use would hold up the start. */
export const formatNumber = (number: number): string =>
  String(number).replace(/\B(?=(\d{3})+$)/g, ',');

/** A YYYY-MM-DD date, by default as in "1 March 2026". */
export const formatDate = (
  date: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string =>
  new Date(`${date}T00:00Z`).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });
