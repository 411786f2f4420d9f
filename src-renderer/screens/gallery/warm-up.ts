import { summarise } from '#shared/describe/summary';
import { draftOpening } from '../../state/pictures';
import { settings } from '../../state/settings';
import { words } from '../../text/words';
import { TYPICAL_PICTURE } from './grid-geometry';
import { wellKnown } from './shelves';
import { foldSiblings } from './siblings';

/** About a screenful. */
const GAMES_DRAFTED = 12;
/** The grid also makes the rows that are just out of sight. */
const GAMES_SUMMED_UP = 24;
/** The browser offers this long only when no frame is due, so moving cards are not held up. */
const LONG_IDLE_MS = 30;

async function longIdle(): Promise<void> {
  for (;;) {
    const idle = await new Promise<IdleDeadline>((resolve) => requestIdleCallback(resolve));
    if (idle.timeRemaining() >= LONG_IDLE_MS) return;
  }
}

/** Words and paints the first tiles, so that little is left to do when it opens. */
export async function warmUpGallery(): Promise<void> {
  await longIdle();
  const tiles = foldSiblings(wellKnown.value.map((game) => ({ game })));
  for (const { game } of tiles.slice(0, GAMES_SUMMED_UP)) summarise(game, words.peek());
  for (const { game } of tiles.slice(0, GAMES_DRAFTED)) {
    await longIdle();
    await draftOpening(TYPICAL_PICTURE, game, settings.peek());
  }
}
