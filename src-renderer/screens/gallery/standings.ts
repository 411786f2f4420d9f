import { computed, signal } from '@preact/signals';
import type { Collection } from '#shared/collection/collection';
import type { Game } from '#shared/games/game';
import { bridge } from '../../bridge/client';
import { reportFailure } from '../../state/notices';
import { settings } from '../../state/settings';

const heard = signal<Collection['games']>({});

/** How the player stands at each game. Empty while the collection is hidden. */
export const standings = computed(() => (settings.value.showCollection ? heard.value : {}));

export async function refreshStandings(): Promise<void> {
  if (!settings.peek().showCollection) return;
  const answer = await bridge.call('collection');
  if (answer.ok) heard.value = answer.value.games;
  else reportFailure('screen', answer);
}

export const isWon = ({ id }: Game): boolean => Boolean(standings.value[id]?.won);
