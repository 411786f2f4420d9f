import { effect, signal } from '@preact/signals';
import type { Settings } from '#shared/bridge/settings';
import { bridge } from '../bridge/client';
import { reportFailure } from './notices';

/** The sizes that can be chosen. The schema's own list would bring zod into the page. */
export const PERCENTS = [100, 125, 150, 175, 200] as const satisfies Settings['size'][];

// Nothing is rendered until `followSettings` has set it.
export const settings = signal<Settings>(undefined!);

export function followSettings(first: Settings): void {
  settings.value = first;
  bridge.on('settings', (changed) => (settings.value = changed));
  effect(() => {
    const { theme, animationSpeed, size } = settings.value;
    const { dataset, style } = document.documentElement;
    dataset.theme = theme;
    dataset.motion = animationSpeed;
    style.setProperty('--size', size === 'auto' ? null : String(size / 100));
  });
}

/** Shows the change at once, so that a control never lags behind the click. */
export async function changeSettings(changes: Partial<Settings>): Promise<void> {
  const before = settings.value;
  settings.value = { ...before, ...changes };
  const result = await bridge.call('changeSettings', changes);
  if (result.ok) return;
  settings.value = before;
  reportFailure('settings', result);
}
