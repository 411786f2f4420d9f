import { signal } from '@preact/signals';
import type { HintedMove } from '#shared/bridge/assist';

/** The hint on show. It stands until the cards move, or the player dismisses it. */
export const hint = signal<HintedMove | null>(null);

export const isRunOfDraws = ({ moves, drawsOn }: HintedMove): boolean =>
  drawsOn === true || moves.length > 1;
