import { signal } from '@preact/signals';
import type { DailyCalendar } from '#shared/bridge/daily';
import type { Tier } from '#shared/daily/goals';
import { bridge } from '../bridge/client';
import { openScreen, returnToTable } from './screens';
import { act, view } from './table';

/** This month's calendar, kept up with each win and each midnight. Null until first heard. */
export const daily = signal<DailyCalendar | null>(null);

async function refreshDaily(): Promise<void> {
  const calendar = await bridge.call('dailyCalendar', {});
  if (calendar.ok) daily.value = calendar.value;
}

export function followDaily(): void {
  bridge.on('daily', (calendar) => (daily.value = calendar));
  void refreshDaily();
}

/** Resumes that day's main challenge or that of a `tier`, unless it is to be dealt `again`. */
export function playDaily(date: string, options: { tier?: Tier; again?: boolean } = {}): void {
  void act(bridge.call('playDaily', { date, ...options }));
  returnToTable();
}

/** Goes to today's challenge, or to the calendar if that is won or one of today's is on the table. */
export async function openDaily(): Promise<void> {
  await refreshDaily();
  const today = daily.value?.today;
  if (!today || today.state === 'won' || today.date === view.value.daily) openScreen('calendar');
  else playDaily(today.date);
}
