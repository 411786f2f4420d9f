import { message, type Message } from '#shared/messages/message';
import { dealsIn, winRange, type WinShare } from '#shared/survey/win-share';

/** With no more than this share of the deals undecided, one figure can stand for them all. */
const NEGLIGIBLE = 0.06;
/** Past this, the top of the range says next to nothing. */
const WIDE = 0.5;

/** Fewer deals than this make no percentage. */
const ENOUGH_DEALS = 20;

const percent = (share: number) => Math.round(share * 100);

/** The winnable share of the deals tried, if none of the undecided can be won and if all can. */
function bounds(share: WinShare) {
  const [low, width] = [share.won / dealsIn(share), share.undecided / dealsIn(share)];
  return { low, width, high: low + width, middle: low + width / 2 };
}

/** Where the true share very likely lies, in whole percentages. */
function likelyRange(share: WinShare) {
  const { low, high } = winRange(share);
  return { least: Math.floor(low * 100), most: Math.ceil(high * 100) };
}

/**
 * A few words for the rules page. Any bound is that of the likely range, which the page gives
 * beneath it, and a sample never earns "0%" or "100%".
 */
export function winShareLabel(share: WinShare): Message {
  const { low, high, width, middle } = bounds(share);
  const { least, most } = likelyRange(share);
  const deals = dealsIn(share);
  if (least === 0 && width > WIDE) return message('win-share-unknown');
  if (deals < ENOUGH_DEALS) return message('win-share-few-tried', { won: share.won, deals });
  if (percent(low) >= 99 && least >= 90) return message('win-share-nearly-all');
  if (percent(high) <= 1 && most <= 10) return message('win-share-very-few');
  if (width <= NEGLIGIBLE && percent(middle) > 0 && percent(middle) < 100) {
    return message('win-share-about', { percent: percent(middle) });
  }
  if (least === 0) return message('win-share-up-to', { most });
  if (width > WIDE || most === 100) return message('win-share-at-least', { least });
  return message('win-share-between', { least, most });
}

function restOf({ lost, undecided }: WinShare) {
  if (lost > 0) return undecided > 0 ? 'both' : 'lost';
  return undecided > 0 ? 'undecided' : 'neither';
}

/** The counts themselves, and how far they can be trusted. */
export function winShareAccount(share: WinShare, hasChoices: boolean): Message {
  const { least, most } = likelyRange(share);
  const counts = { ...share, deals: dealsIn(share), rest: restOf(share) } as const;
  const hasRange = most - least < 100;
  return message('win-share-account', { ...counts, least, most, hasRange, hasChoices });
}
