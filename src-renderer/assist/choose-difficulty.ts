import type { Settings } from '#shared/bridge/settings';
import { isBrought } from '#shared/games/deal-numbers';
import { message } from '#shared/messages/message';
import { bridge } from '../bridge/client';
import { say } from '../state/remark';
import { changeSettings, settings } from '../state/settings';
import { act, view } from '../state/table';

/** Any longer, and the player has begun to study the cards that would be taken away. */
const PATIENCE_MS = 4000;
const ASK_EVERY_MS = 150;

let latest: object | undefined;

/** Sets what new deals are to be. A deal that has not been touched gives way to one of them. */
export async function chooseDifficulty(wish: Settings['deals']): Promise<void> {
  const choice = (latest = {});
  const { attempt } = view.value;
  const isUntouched = () => {
    const now = view.value;
    const isOrdinary = now.daily === null && !isBrought(now);
    return now.attempt === attempt && now.moveCount === 0 && !now.canRedo && isOrdinary;
  };
  const isSame = wish === settings.value.deals;
  await changeSettings({ deals: wish });
  if (isSame || !isUntouched()) return say(message('new-menu-next-deal', { wish }));

  for (let waited = 0; waited < PATIENCE_MS; waited += ASK_EVERY_MS) {
    const isReady = await bridge.call('isDealReady');
    if (latest !== choice || !isUntouched()) return;
    if (isReady.ok && isReady.value) return void act(bridge.call('newDeal', {}));
    if (waited === 0) say(message('new-menu-looking'));
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
  }
  say(message('new-menu-still-looking'));
}
