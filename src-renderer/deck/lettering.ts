import './index-font.css';
import { KING } from '#shared/cards/card';
import { rankIndex, rankName } from '#shared/cards/words';
import { english } from '#shared/messages/english';
import type { Argument, Text } from '#shared/messages/message';
import { worded } from '../text/words';
import type { Look } from './palette';
import { INDEX_FONT } from './signs';

/** Fetches the part of the font that the language needs. If it is lost, a system font stands in. */
export const loadIndexFont = (): Promise<unknown> =>
  document.fonts
    .load(`600 1em "${INDEX_FONT}"`, `10${worded(rankName(KING))}`)
    .catch((error: unknown) => console.warn('The card font could not be loaded.', error));

const isText = (value: Argument | undefined): value is Text =>
  typeof value === 'object' ? 'id' in value : typeof value === 'string';

/** A sign or a caption names a rank by the same letter as the cards do. */
function withEnglishRanks(text: Text): Text {
  if (typeof text === 'string') return text;
  if (text.id === rankIndex(KING).id) return english.format(text);
  const replaced = (value: Argument | undefined): Argument | undefined =>
    Array.isArray(value)
      ? (value as (Text | number)[]).map((each) => (isText(each) ? withEnglishRanks(each) : each))
      : isText(value)
        ? withEnglishRanks(value)
        : value;
  const args = Object.entries(text.args ?? {}).map(([name, value]) => [name, replaced(value)]);
  return { ...text, args: Object.fromEntries(args) };
}

/** Words whatever is printed on the cards and the table. */
export const letteringOf = (letters: Look['cardLetters']): ((text: Text) => string) =>
  letters === 'english' ? (text) => worded(withEnglishRanks(text)) : worded;
