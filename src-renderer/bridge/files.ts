// Both hosts are Chromium pages, so the web's own means serve for both. Electron answers them with
// native dialogs, and the page never learns a path.
import { fail, succeed, type Reply } from '#shared/result';
import { t } from '../text/words';

const SAVE_WITHIN_MS = 10 * 60_000;

/** Offers `text` to the player as a file to keep. */
export function saveFile(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVE_WITHIN_MS);
}

/** Asks the player for a file, of the kinds in `accept`. Null if they think better of it. */
export function pickFile(accept: string): Promise<File | null> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0] ?? null));
    input.addEventListener('cancel', () => resolve(null));
    input.click();
  });
}

export const copyText = (text: string): Promise<Reply<void>> =>
  navigator.clipboard.writeText(text).then(
    () => succeed(undefined),
    () => fail(t('clipboard-closed')),
  );
