import { ENGLISH } from '#messages';
import { Words } from './words';

/** The language in which messages are written, and the command line's. */
export const english = new Words({ language: 'en', locale: 'en-GB', source: ENGLISH });
