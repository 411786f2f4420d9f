import { winRange, type WinShare } from '#shared/survey/win-share';
import { formatNumber } from '../text/format';

export type WinBand = 'most' | 'some' | 'few' | 'unknown';

/** With no more than this share of the deals undecided, one figure can stand for them all. */
const NEGLIGIBLE = 0.06;
/** Up to this, the middle of the range is near enough to file a game by. */
const NARROW = 0.2;
/** Past this, the top of the range says next to nothing. */
const WIDE = 0.5;

/** Fewer deals than this make no percentage, and file a game in no band. */
const ENOUGH_DEALS = 20;

const percent = (share: number) => Math.round(share * 100);
const dealsIn = ({ won, lost, undecided }: WinShare) => won + lost + undecided;

/** The winnable share of the deals tried, if none of the undecided can be won and if all can. */
function bounds(share: WinShare) {
  const [low, width] = [share.won / dealsIn(share), share.undecided / dealsIn(share)];
  return { low, width, high: low + width, middle: low + width / 2 };
}

const bandAt = (share: number): WinBand =>
  share >= 0.75 ? 'most' : share >= 0.25 ? 'some' : 'few';

/** `unknown` where the undecided deals could put a game in more than one band. */
export function winBandOf(share: WinShare | undefined): WinBand {
  if (!share || dealsIn(share) < ENOUGH_DEALS) return 'unknown';
  const { low, high, width, middle } = bounds(share);
  return width <= NARROW || bandAt(low) === bandAt(high) ? bandAt(middle) : 'unknown';
}

/** A few words for a game's tile. A sample never earns "0%" or "100%". */
export function winShareLabel(share: WinShare): string {
  const { low, high, width, middle } = bounds(share);
  if (percent(low) === 0 && width > WIDE) return 'Winnable share unknown';
  if (dealsIn(share) < ENOUGH_DEALS) return `Solver won ${share.won} of ${dealsIn(share)}`;
  if (percent(low) >= 99) return 'Nearly all winnable';
  if (percent(high) <= 1) return 'Very few winnable';
  if (width <= NEGLIGIBLE) return `About ${percent(middle)}% winnable`;
  if (percent(low) === 0) return `Up to ${percent(high)}% winnable`;
  if (width > WIDE || percent(high) === 100) return `At least ${percent(low)}% winnable`;
  return `${percent(low)}–${percent(high)}% winnable`;
}

/** The counts themselves, and how far they can be trusted. */
export function winShareAccount(share: WinShare): string {
  const count = (number: number) => (number === 0 ? 'none' : formatNumber(number));
  const { won, lost, undecided } = share;
  const rest = [
    ...(lost > 0 ? [`proved ${count(lost)} lost`] : []),
    ...(undecided > 0 ? [`could not decide ${count(undecided)}`] : []),
  ];
  const found = new Intl.ListFormat('en-GB').format([`won ${count(won)}`, ...rest]);
  const { low, high } = winRange(share);
  const [least, most] = [Math.floor(low * 100), Math.ceil(high * 100)];
  const range = `The true share is very likely between ${least}% and ${most}%.`;
  return [
    `Of ${count(dealsIn(share))} deals, the solver ${found}.`,
    ...(most - least < 100 ? [range] : []),
    'The solver sees every card and can take moves back, so expect to win fewer.',
  ].join(' ');
}
