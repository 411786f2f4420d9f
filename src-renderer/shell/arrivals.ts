import { openScreen, openScreens } from '../state/screens';

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');

/** A field takes dropped text itself, and a screen may have a use of its own for a file. */
const isForUs = (event: DragEvent) =>
  !event.defaultPrevented && (hasFiles(event) || openScreens.value.length === 0);

function take(event: Event, data: DataTransfer | null): void {
  event.preventDefault();
  const arrival = data?.files[0] ?? data?.getData('text/plain');
  if (arrival) openScreen('bringDeal', { arrival });
}

/** Takes whatever is pasted on the table, and any file that is dropped on the window. */
export function listenForArrivals(): void {
  addEventListener('paste', (event) => {
    if (openScreens.value.length === 0) take(event, event.clipboardData);
  });
  addEventListener('dragover', (event) => isForUs(event) && event.preventDefault());
  addEventListener('drop', (event) => isForUs(event) && take(event, event.dataTransfer));
}
