import { countBits } from './bits';
import type { Board } from './board';
import type { KlondikeRules } from './klondike-rules';

/** By draw size: bits draw - 1, 2 * draw - 1 and so on. */
const EVERY = Int32Array.from({ length: 32 }, (_, draw) => {
  let bits = 0;
  for (let place = draw - 1; draw > 0 && place < 30; place += draw) bits |= 1 << place;
  return bits;
});

export const NEVER = -1;

export const drawIn = ({ ruleset: { draws } }: KlondikeRules, pass: number): number =>
  draws[Math.min(pass, draws.length - 1)];

/** Of `count` cards, those that come to the top of the waste from `cursor` on, a bit for each. */
export function reachedFrom(cursor: number, count: number, draw: number): number {
  const last = 1 << (count - 1);
  return ((EVERY[draw] << cursor) | ((1 << cursor) >> 1) | last) & ((last << 1) - 1);
}

/** The first pass, from `earliest` on, in which the card with `before` cards before it is free. */
export function passReaching(
  klondike: KlondikeRules,
  board: Board,
  before: number,
  earliest: number,
) {
  const { passes, draws } = klondike.ruleset;
  const count = countBits(board.stock);
  const latest = Math.min(passes - 1, Math.max(board.pass + 1, draws.length - 1));
  for (let pass = earliest; pass <= latest; pass++) {
    const cursor = pass === board.pass ? board.cursor : 0;
    if ((reachedFrom(cursor, count, drawIn(klondike, pass)) >> before) & 1) return pass;
  }
  return NEVER;
}

/** How often the stock must be used to bring that card up. `turns` is how often it is turned over. */
export function drawsToReach(klondike: KlondikeRules, board: Board, before: number, turns: number) {
  const count = countBits(board.stock);
  let cursor = board.cursor;
  let draws = 0;
  for (let turn = 0; turn < turns; turn++) {
    draws += Math.ceil((count - cursor) / drawIn(klondike, board.pass + turn)) + 1;
    cursor = 0;
  }
  return draws + Math.ceil((before + 1 - cursor) / drawIn(klondike, board.pass + turns));
}
