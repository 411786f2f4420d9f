import { signal } from '@preact/signals';
import type { Library } from '#shared/bridge/library';
import type { Reply } from '#shared/result';
import { bridge } from '../bridge/client';
import { reportFailure } from './notices';

export const library = signal<Library>({ favourites: [], recent: [], inProgress: [] });

function take(result: Reply<Library>): void {
  if (result.ok) library.value = result.value;
  else reportFailure('library', result);
}

export const refreshLibrary = async () => take(await bridge.call('library'));

export const isFavourite = (game: string): boolean => library.value.favourites.includes(game);

export async function toggleFavourite(game: string): Promise<void> {
  take(await bridge.call('setFavourite', { game, favourite: !isFavourite(game) }));
}
