import type { Settings } from '#shared/bridge/settings';
import { message } from '#shared/messages/message';
import { say } from '../state/remark';
import { changeSettings, PERCENTS } from '../state/settings';
import { formatPercent } from '../text/format';

export function chooseSize(size: Settings['size']): void {
  void changeSettings({ size });
  const name = size === 'auto' ? message('settings-size-auto') : formatPercent(size / 100);
  say(message('settings-size-now', { size: name }));
}

/** From the size on show, which may be an automatic one that lies between two steps. */
export function stepSize(way: 'up' | 'down'): void {
  const now = 100 * Number(getComputedStyle(document.documentElement).getPropertyValue('--size'));
  const steps = way === 'up' ? PERCENTS : PERCENTS.toReversed();
  chooseSize(steps.find((step) => (way === 'up' ? step > now : step < now)) ?? steps.at(-1)!);
}
