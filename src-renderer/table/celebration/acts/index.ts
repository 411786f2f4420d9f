import type { CelebrationName } from '#shared/bridge/settings';
import type { Act } from '../act';
import { fireworks } from './fireworks';
import { house } from './house';
import { ribbon } from './ribbon';
import { rosette } from './rosette';
import { trail } from './trail';

export const ACTS: Record<CelebrationName, Act> = { trail, fireworks, rosette, ribbon, house };

const NAMES = Object.keys(ACTS) as CelebrationName[];

/** Yields every celebration before any comes again, and never one twice running. */
export function* programme(random: () => number): Generator<CelebrationName, never> {
  let last: CelebrationName | undefined;
  for (;;) {
    const left = new Set(NAMES);
    while (left.size > 0) {
      const choices = [...left].filter((name) => name !== last);
      last = choices[Math.floor(random() * choices.length)];
      left.delete(last);
      yield last;
    }
  }
}
