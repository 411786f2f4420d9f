import { session } from 'electron';
import { message } from '#shared/messages/message';
import type { Running } from '../host/start-services';

/** A browser shows how a download went. Electron shows nothing, and the page cannot know. */
export function followDownloads({ router, words }: Running): void {
  session.defaultSession.on('will-download', (_event, item) => {
    const name = item.getFilename();
    // Without a title, the dialog is headed by the file's blob: URL.
    item.setSaveDialogOptions({ title: words.format(message('download-title', { name })) });
    item.once('done', (_done, state) => {
      const outcome = {
        completed: message('download-completed', { path: item.getSavePath() }),
        cancelled: message('download-cancelled', { name }),
        interrupted: message('download-interrupted', { name }),
      }[state];
      const tone = state === 'interrupted' ? 'warning' : 'info';
      router.emit('notice', { topic: 'download', tone, text: words.format(outcome) });
    });
  });
}
