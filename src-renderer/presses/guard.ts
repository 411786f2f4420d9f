// A press belongs to the control that was under the pointer when its gesture began.
import { buttonOf } from './buttons';
import { ClickRun, type Press, type PressKind } from './click-run';

/** `data-press` makes any element a control; with "once", a double click on it counts once. */
const CONTROLS = 'button, a, label, input, select, textarea, summary, [tabindex], [data-press]';

const kinds = new WeakMap<Event, PressKind>();

/** For code that acts on `pointerdown` and `pointerup`, which are let through so that it can drag. */
export const pressKindOf = (event: PointerEvent): PressKind => kinds.get(event) ?? 'first';

/** Alone, they begin something that is not for the page, such as Alt+Tab or a screenshot. */
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta'];

let diversion: (() => void) | undefined;

/** Every click and key calls `pressed` and reaches nothing else. Returns a function that ends this. */
export function divertPresses(pressed: () => void): () => void {
  diversion = pressed;
  return () => (diversion = undefined);
}

function pressOf(event: PointerEvent, target: Element): Press<Element> {
  const control = target.closest('label') ?? target.closest(CONTROLS) ?? target;
  return {
    control,
    repeats: control.getAttribute('data-press') !== 'once',
    at: { x: event.clientX, y: event.clientY },
    time: event.timeStamp,
    isTouch: event.pointerType !== 'mouse',
  };
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps every click in the window from whatever has only just come under the pointer. */
export function guardPresses(page: Window): void {
  const run = new ClickRun<Element>();
  let current: { press: Press<Element>; kind: PressKind; hasClicked?: boolean } | undefined;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => page.addEventListener(type, listener, { capture: true });

  function stopIfAstray(event: MouseEvent): void {
    // A click from the keyboard or a screen reader, or one passed on by a label, has no press.
    if (!current || current.hasClicked || event.detail === 0) return;
    // A tap goes to whatever lies there when the finger lifts.
    if (current.kind === 'stray' || !event.composedPath().includes(current.press.control))
      stop(event);
  }

  listen('pointerdown', (event) => {
    current = undefined;
    if (diversion) {
      // It belongs to a control that is nowhere, and so does the rest of its double click.
      current = { press: pressOf(event, page.document.createElement('div')), kind: 'first' };
      event.stopImmediatePropagation();
      return diversion();
    }
    const isPrimary = event.isPrimary && buttonOf(event) === 'primary';
    if (!isPrimary || !(event.target instanceof Element)) return;
    const press = pressOf(event, event.target);
    current = { press, kind: run.kindOf(press) };
    kinds.set(event, current.kind);
  });
  listen('mousedown', (event) => {
    // The system knows how slowly this player double-clicks.
    if (current && event.detail === 2 && run.hasOtherOwner(current.press.control)) {
      current.kind = 'stray';
    }
    stopIfAstray(event);
  });
  listen('pointerup', (event) => {
    if (!current || !event.isPrimary) return;
    const at = { x: event.clientX, y: event.clientY };
    run.release(current.press, current.kind, at, event.timeStamp);
    kinds.set(event, current.kind);
  });
  listen('click', (event) => {
    stopIfAstray(event);
    if (current) current.hasClicked = true;
  });
  listen('dblclick', (event) => current?.kind === 'stray' && stop(event));
  listen('keydown', (event) => {
    run.end();
    if (!diversion || MODIFIERS.includes(event.key)) return;
    stop(event);
    // A key still held from before is no new press.
    if (!event.repeat) diversion();
  });
}
