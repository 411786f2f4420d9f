export const IS_MAC = navigator.userAgent.includes('Mac');

/** On macOS a Control-click is a right click, though it is reported as the left button. */
export function buttonOf({ button, ctrlKey }: MouseEvent): 'primary' | 'secondary' | undefined {
  if (button === 0) return IS_MAC && ctrlKey ? 'secondary' : 'primary';
  return button === 2 ? 'secondary' : undefined;
}
