import './index-font.css';
import { KING } from '#shared/cards/card';
import { withEnglishRanks } from '#shared/cards/letters';
import { rankName } from '#shared/cards/words';
import type { Text } from '#shared/messages/message';
import { worded } from '../text/words';
import type { Look } from './palette';
import { INDEX_FONT } from './signs';

/** Fetches the part of the font that the language needs. If it is lost, a system font stands in. */
export const loadIndexFont = (): Promise<unknown> =>
  document.fonts
    .load(`600 1em "${INDEX_FONT}"`, `10${worded(rankName(KING))}`)
    .catch((error: unknown) => console.warn('The card font could not be loaded.', error));

/** Words whatever is printed on the cards and the table. */
export const letteringOf = (letters: Look['cardLetters']): ((text: Text) => string) =>
  letters === 'english' ? (text) => worded(withEnglishRanks(text)) : worded;
