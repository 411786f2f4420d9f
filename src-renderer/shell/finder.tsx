import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { finderCalls } from '../state/finder';
import { view } from '../state/table';

/** The bar for finding a card, which is fetched when it is first asked for. */
export function Finder() {
  const [Bar, setBar] = useState<ComponentType>();
  const isOpen = finderCalls.value > 0;
  useEffect(() => {
    if (isOpen) void import('./find-bar').then(({ FindBar }) => setBar(() => FindBar));
  }, [isOpen]);
  return Bar && isOpen && !view.value.paused ? <Bar /> : null;
}
