import { computed, signal } from '@preact/signals';
import { bridge } from '../bridge/client';
import { openScreens } from './screens';
import { act } from './table';

/** Stops the clock while the window is hidden or a screen covers the table. */
export function reportVisibility(isOnWayland: boolean): void {
  // Wayland doesn't tell a window that it has been minimised, but only that it has lost the focus.
  const isShown = () => !document.hidden && (!isOnWayland || document.hasFocus());
  const pageShown = signal(isShown());
  for (const type of ['visibilitychange', 'focus', 'blur']) {
    addEventListener(type, () => (pageShown.value = isShown()));
  }
  computed(() => pageShown.value && openScreens.value.length === 0).subscribe(
    (visible) => void act(bridge.call('setVisible', { visible })),
  );
}
