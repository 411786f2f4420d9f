import { ipcMain, type IpcMainEvent, type WebContents } from 'electron';
import type { Connection, Router } from '../host/router';
import { IPC_CHANNEL } from './channel';
import { isOwnUrl } from './protocol';

function isFromPage({ sender, senderFrame }: IpcMainEvent, page: WebContents): boolean {
  if (page.isDestroyed() || sender !== page) return false;
  return senderFrame === page.mainFrame && isOwnUrl(senderFrame.url);
}

/** Carries the bridge between the router and the window's own page, and no other. */
export function connectPage(page: WebContents, router: Router): void {
  let connection: Connection | undefined;
  ipcMain.on(IPC_CHANNEL, (event, message: unknown) => {
    if (!isFromPage(event, page)) return console.error('A call from another page was refused.');
    connection ??= router.connect((answer) => {
      if (!page.isDestroyed() && !page.isCrashed()) page.send(IPC_CHANNEL, answer);
    });
    connection.receive(message);
  });

  function close(): void {
    connection?.close();
    connection = undefined;
  }
  page.on('render-process-gone', close).on('destroyed', close);
}
