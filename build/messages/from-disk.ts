// `#messages` for tests and tools, which run from source.
import { readMessages, translatedLanguages } from './files';

export const ENGLISH = readMessages('en');

export const TRANSLATIONS = Object.fromEntries(
  translatedLanguages().map((language) => [language, async () => readMessages(language)]),
);
