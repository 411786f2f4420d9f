import { session } from 'electron';
import { DEV_PAGE } from './dev-page';
import { isOwnUrl } from './protocol';

const isDevSocket = (url: string) => !!DEV_PAGE && url.startsWith(DEV_PAGE.replace('http', 'ws'));
const isLocal = (url: string) =>
  isOwnUrl(url) || isDevSocket(url) || /^(blob|data|devtools):/.test(url);

/** Copying a deal code or a result is all that the page may ask for. */
const isAllowed = (permission: string) => permission === 'clipboard-sanitized-write';

export function lockDownSession(): void {
  const { defaultSession } = session;
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isLocal(url) }));
  defaultSession.setPermissionRequestHandler((_page, permission, answer) =>
    answer(isAllowed(permission)),
  );
  defaultSession.setPermissionCheckHandler((_page, permission) => isAllowed(permission));
  // The spelling checker would fetch its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
}
