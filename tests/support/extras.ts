import { addDays } from '#shared/daily/dates';
import { EXTRA_PROOFS_FILE, readProofs } from '../../build/daily/proofs';
import { extraOn } from '../../src-main/services/daily/extras';

export const extraProofs = readProofs(EXTRA_PROOFS_FILE);

/** The first challenge of a tier that has that kind of goal, with its proof. */
export function firstExtra(tier, kind, game?) {
  for (let date = '2026-01-01'; ; date = addDays(date, 1)) {
    const extra = extraOn(date, tier);
    if (extra.goal.kind === kind && (game ?? extra.game) === extra.game)
      return { ...extra, date, tier, line: extraProofs.get(`${date}.${tier}`) };
  }
}

/** Follows a line from where the table stands, leaving to auto-move whatever it will do. */
export async function follow(machine, line, view) {
  while (view.moveCount < line.length) {
    ({ view } = await machine.call('play', { move: line[view.moveCount] }));
  }
  return view;
}
