import { computed } from '@preact/signals';
import { bridge } from '../bridge/client';
import { ownPictures } from '../deck/art';
import { settings } from './settings';

export async function fetchOwnPictures(): Promise<void> {
  const answer = await bridge.call('ownPictures');
  if (answer.ok) ownPictures.value = answer.value;
}

const areInUse = computed(() => settings.value.felt === 'own' || settings.value.cardBack === 'own');

/** Resolves once those in use are here, so that the table is first drawn with them. */
export function followOwnPictures(): Promise<void> {
  let fetching = Promise.resolve();
  bridge.on('ownPictures', (pictures) => (ownPictures.value = pictures));
  areInUse.subscribe((isUsed) => {
    if (isUsed) fetching = fetchOwnPictures();
  });
  return fetching;
}
