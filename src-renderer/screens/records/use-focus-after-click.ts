import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Keeps the keyboard with one control, whatever is clicked in its dialog. Tab still leaves it. */
export function useFocusAfterClick(control: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = control.current!;
    const dialog = element.closest('dialog')!;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let isPointing = false;
    const takeFocus = () => isPointing && element.focus();
    dialog.addEventListener('keydown', () => (isPointing = false), options);
    dialog.addEventListener('pointerdown', () => (isPointing = true), options);
    dialog.addEventListener('pointerup', takeFocus, options);
    dialog.addEventListener('focusin', takeFocus, options);
    return () => listening.abort();
  }, []);
}
