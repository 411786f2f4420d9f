import { signal } from '@preact/signals';
import { withOwnGames, type OwnGame } from '#shared/games/own/own-game';
import type { Registry } from '#shared/games/registry';
import { bridge } from '../bridge/client';

/** The games that can be played. The entry point sets it before anything is rendered. */
export const games = signal<Registry>(undefined!);

export function followGames(catalogue: Registry, first: OwnGame[]): void {
  const take = (own: OwnGame[]) => void (games.value = withOwnGames(catalogue, own));
  take(first);
  bridge.on('ownGames', take);
}
