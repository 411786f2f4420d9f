import { withOwnGames, type OwnGame } from '#shared/games/own/own-game';
import type { Registry } from '#shared/games/registry';
import { bridge } from '../bridge/client';
import { games } from './games';

export function followGames(catalogue: Registry, first: OwnGame[]): void {
  const take = (own: OwnGame[]) => void (games.value = withOwnGames(catalogue, own));
  take(first);
  bridge.on('ownGames', take);
}
