import { protocol } from 'electron';
import { builtFolder } from '../host/folders';
import { readPageFile } from '../host/page-files';
import { DEV_PAGE } from './dev-page';

const SCHEME = 'app';

/** Not `file:`, which cannot read an asar once its extra privileges are fused off. */
export const PAGE_URL = DEV_PAGE ?? `${SCHEME}://bundle/`;

/** By its start, because Node gives every URL of a custom scheme the origin "null". */
export const isOwnUrl = (url: string): boolean => url.startsWith(PAGE_URL);

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ]);
}

export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file =
      isOwnUrl(url) && (await readPageFile(builtFolder('renderer'), new URL(url).pathname));
    return file
      ? new Response(file.body, { headers: file.headers })
      : new Response(null, { status: 404 });
  });
}
