import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { finderCalls } from '../state/finder';
import { view } from '../state/table';

/** Once the start is over. A rank typed before the bar came would run the command on that key. */
const FETCH_AFTER_MS = 2000;

/** The bar for finding a card, which is no part of the start. */
export function Finder() {
  const [Bar, setBar] = useState<ComponentType>();
  const isOpen = finderCalls.value > 0;
  useEffect(() => {
    const load = () =>
      import('./find-bar').then(
        ({ FindBar }) => setBar(() => FindBar),
        (error: unknown) => console.warn('The bar for finding could not be loaded.', error),
      );
    const timer = setTimeout(() => void load(), isOpen ? 0 : FETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isOpen]);
  return Bar && isOpen && !view.value.paused ? <Bar /> : null;
}
