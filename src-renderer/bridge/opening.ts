import { bridge } from './client';

/** Asked for before the rest of the page's code runs, so that the host answers meanwhile. */
export const opening = bridge.call('open', { languages: navigator.languages.slice(0, 20) });
