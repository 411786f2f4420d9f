import { z } from 'zod';
import { localDate } from '#shared/daily/dates';
import { TIERS } from '#shared/daily/goals';
import { extraOn } from '../services/daily/extras';
import { challengeOn } from '../services/daily/schedule';
import { printLine } from './output';

function readDate(given: string): string {
  const date = given.trim();
  if (!z.iso.date().safeParse(date).success) {
    throw new Error(
      /^\d{4}-\d\d-\d\d$/.test(date)
        ? `There is no such day as ${date}.`
        : `A date is written YYYY-MM-DD, not "${date.slice(0, 40)}".`,
    );
  }
  return date;
}

export async function printDailies(given: string[], { all = false } = {}): Promise<void> {
  for (const date of given.length > 0 ? given.map(readDate) : [localDate(Date.now())]) {
    const { game, deal } = challengeOn(date);
    await printLine({ date, game, deal, ...(all && { goal: { kind: 'win' } }) });
    for (const tier of all ? TIERS : []) await printLine({ date, ...extraOn(date, tier) });
  }
}
