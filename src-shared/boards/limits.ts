import { message } from '../messages/message';

/** In bytes for a file, and in characters for text. The largest real board has under 2,000. */
export const MAX_BOARD_SIZE = 100_000;
export const BOARD_TOO_LARGE = message('board-too-large', { kilobytes: MAX_BOARD_SIZE / 1000 });
