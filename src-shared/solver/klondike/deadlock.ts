import { cardsHome, KINGS, lowestBit, roomOn } from './bits';
import type { Board } from './board';
import type { FixedCards } from './fixed-cards';

const NO_LOCK = 64;

/**
 * Whether some card is buried for good. It plays an easier game in which nothing is ever used up:
 * a card that could go home also stays as a parent, a parent with room takes both its children,
 * and the stock yields any card. A card that stays buried even there can never be freed.
 */
export function isDeadlocked(fixed: FixedCards, board: Board): boolean {
  const { klondike, layers0, layers1, locks, places } = fixed;
  const { home0, home1, takesBack } = klondike;
  const inSuit = klondike.building === 'suit';
  const alternates = klondike.building === 'alternate';
  const { heights } = board;
  let gone0 = cardsHome(home0, heights);
  let gone1 = cardsHome(home1, heights);
  const returning0 = takesBack ? gone0 : 0;
  const returning1 = takesBack ? gone1 : 0;
  let { shown0, shown1, locked0, locked1, stock0, stock1 } = board;
  let resting0 = shown0 & ~locked0;
  let resting1 = shown1 & ~locked1;
  let hasSpace = board.spaces > 0;

  // In the last pass, the waste is one more column, in which every card is a lock.
  let buried = 0;
  if (board.pass + 1 >= klondike.ruleset.passes) {
    let later = board.stock;
    for (let left = board.cursor; left > 0; left--) later &= later - 1;
    buried = board.stock ^ later;
    for (let rest = buried; rest !== 0; rest &= rest - 1) {
      const code = fixed.stock[lowestBit(rest)];
      if (code < 32) stock0 ^= 1 << code;
      else stock1 ^= 1 << code;
    }
  }
  let wasteTop0 = 0;
  let wasteTop1 = 0;

  for (;;) {
    if ((wasteTop0 | wasteTop1) === 0) {
      if (buried !== 0) {
        const place = 31 - Math.clz32(buried);
        const code = fixed.stock[place];
        buried ^= 1 << place;
        if (code < 32) stock0 |= wasteTop0 = 1 << code;
        else stock1 |= wasteTop1 = 1 << code;
      } else if ((locked0 | locked1) === 0) return false;
    }
    const room0 = roomOn(shown0, resting0, inSuit);
    const room1 = roomOn(shown1, resting1, inSuit);
    const next0 = (((alternates ? gone1 : gone0) << 2) | 3) & ~gone0;
    const next1 = (((alternates ? gone0 : gone1) << 2) | 3) & ~gone1;
    const going0 = next0 & ((shown0 & room0) | stock0);
    const going1 = next1 & ((shown1 & room1) | stock1);
    const fits0 = (room0 >> 2) | (hasSpace ? KINGS : 0);
    const fits1 = (room1 >> 2) | (hasSpace ? KINGS : 0);
    const placed0 = fits0 & (stock0 | returning0) & ~shown0;
    const placed1 = fits1 & (stock1 | returning1) & ~shown1;
    const opened0 = locked0 & (fits0 | going0);
    const opened1 = locked1 & (fits1 | going1);
    if ((going0 | going1 | placed0 | placed1 | opened0 | opened1) === 0) return true;

    if (((going0 & resting0) | (going1 & resting1)) & KINGS) hasSpace = true;
    gone0 |= going0;
    gone1 |= going1;
    resting0 &= ~going0;
    resting1 &= ~going1;
    shown0 |= placed0;
    shown1 |= placed1;
    locked0 ^= opened0;
    locked1 ^= opened1;
    wasteTop0 &= ~(going0 | placed0);
    wasteTop1 &= ~(going1 | placed1);
    for (let word = 0; word < 64; word += 32) {
      for (let rest = word ? opened1 : opened0; rest !== 0; rest &= rest - 1) {
        const layer = places[word + lowestBit(rest)] - 1;
        shown0 |= layers0[layer];
        shown1 |= layers1[layer];
        const lock = (layer & 7) === 0 ? NO_LOCK : locks[layer];
        if (lock < 32) locked0 |= 1 << lock;
        else if (lock !== NO_LOCK) locked1 |= 1 << lock;
        else if ((layers0[layer] | layers1[layer]) === 0) hasSpace = true;
        else {
          resting0 |= layers0[layer];
          resting1 |= layers1[layer];
        }
      }
    }
  }
}
