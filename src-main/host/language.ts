import { chooseLanguage, loadWords } from '#shared/messages/languages';
import type { Words } from '#shared/messages/words';

/** The words for a system that prefers these languages, unless BAIZE_LANGUAGE names another. */
export function systemWords(preferred: readonly string[]): Promise<Words> {
  const { BAIZE_LANGUAGE } = process.env;
  return loadWords(chooseLanguage(BAIZE_LANGUAGE ? [BAIZE_LANGUAGE] : preferred));
}
