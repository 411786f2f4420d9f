import { closeScreen, openScreens } from '../state/screens';

const isTyped = ({ key }: KeyboardEvent) => /^.$/u.test(key);

/** A screen is open from the moment that it is asked for, but its code may still be loading. */
const isOpening = () =>
  openScreens.value.some(({ name }) => !document.querySelector(`[data-screen="${name}"][open]`));

/** Only a text field takes keys late: no button is pressed before the player has seen it. */
function retype(event: KeyboardEvent): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement) || !field.matches(':read-write')) return;
  if (!field.dispatchEvent(new KeyboardEvent('keydown', event))) return;
  if (isTyped(event)) document.execCommand('insertText', false, event.key);
  else if (event.key === 'Backspace') document.execCommand('delete');
  else if (event.key === 'Enter') field.form?.requestSubmit();
}

/** Keeps what is typed while a screen opens from the table, and hands it to the screen. */
export function keepTypeAhead(): void {
  const waiting: KeyboardEvent[] = [];

  // One key to a task, so that each finds the screen as the one before left it.
  function handOn(): void {
    if (openScreens.value.length === 0) waiting.length = 0;
    else if (!isOpening()) retype(waiting.shift()!);
    if (waiting.length > 0) setTimeout(handOn);
  }

  function hold(event: KeyboardEvent): void {
    if (!event.isTrusted || (waiting.length === 0 && !isOpening())) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (event.key === 'Escape') return closeScreen();
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (!isShortcut && waiting.push(event) === 1) setTimeout(handOn);
  }

  addEventListener('keydown', hold, { capture: true });
}
