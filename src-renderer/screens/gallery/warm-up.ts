import { paintCanvas } from '../../deck/canvas';
import { drawOpening } from '../../state/pictures';
import { settings } from '../../state/settings';
import { TYPICAL_PICTURE } from './grid-geometry';
import { wellKnown } from './shelves';

/** About a screenful. */
const GAMES_REHEARSED = 12;
/** The browser offers this long only when no frame is due, so moving cards are not held up. */
const LONG_IDLE_MS = 30;

async function longIdle(): Promise<void> {
  for (;;) {
    const idle = await new Promise<IdleDeadline>((resolve) => requestIdleCallback(resolve));
    if (idle.timeRemaining() >= LONG_IDLE_MS) return;
  }
}

/** Paints the first pictures once, unseen, so that their small cards are ready when it opens. */
export async function warmUpGallery(): Promise<void> {
  const { width, height } = TYPICAL_PICTURE;
  for (const game of wellKnown.value.slice(0, GAMES_REHEARSED)) {
    await longIdle();
    const canvas = paintCanvas(width * devicePixelRatio, height * devicePixelRatio, () => {});
    await drawOpening(canvas, game, settings.peek());
  }
}
