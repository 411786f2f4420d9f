import { negotiateLanguages } from '@fluent/langneg';
import { ENGLISH, TRANSLATIONS } from '#messages';
import { english } from './english';
import { Words } from './words';

/** English with no plain letter left in it, so that text which bypasses the messages stands out. */
export const PSEUDO_LANGUAGE = 'en-XA';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'àƀçđéƒĝĥíĵķĺɱñöþǫŕšţüṽŵẋýžÀƁÇĐÉƑĜĤÍĴĶĹṀÑÖÞǪŔŠŢÜṼŴẊÝŽ';

/** A game's name has no accents to gain, so it is marked instead. The first definition counts. */
const MARKED_NAMES = 'game-name = ‹{ $name }›\n';

/** Markup such as `<link>` is left alone. */
const accent = (text: string) =>
  text.replace(/<\/?[a-z-]+\/?>|[a-z]/gi, (found) =>
    found.length === 1 ? ACCENTED[PLAIN.indexOf(found)] : found,
  );

export const LANGUAGES: readonly string[] = ['en', ...Object.keys(TRANSLATIONS)];

/** As its own speakers write it, so that they find it whatever is on show. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name[0].toUpperCase() + name.slice(1);
}

/** The best of our languages for a player who prefers these, in this order. */
export function chooseLanguage(preferred: readonly string[], ours = LANGUAGES): string {
  if (preferred[0] === PSEUDO_LANGUAGE) return PSEUDO_LANGUAGE;
  // The library takes a region in figures, as in Latin America's "es-419", for another language.
  const tags = preferred.map((tag) => tag.replace(/-\d{3}$/, ''));
  return negotiateLanguages(tags, ours, { defaultLocale: english.language })[0];
}

export async function loadWords(language: string): Promise<Words> {
  // Greek has no plain letters either, for the dates, lists and units that come from `Intl`.
  if (language === PSEUDO_LANGUAGE) {
    return new Words({ language, locale: 'el', source: MARKED_NAMES + ENGLISH, transform: accent });
  }
  if (!Object.hasOwn(TRANSLATIONS, language)) return english;
  return new Words({ language, locale: language, source: await TRANSLATIONS[language]() });
}
