import { message } from '../../messages/message';
import type { Design } from './own-game';

export const GAME_FILE = { format: 'baize-game', version: 1 };

/** The largest rules that the schema allows are smaller, however they are indented. */
export const MAX_GAME_FILE_BYTES = 100_000;
export const GAME_FILE_TOO_LARGE = message('game-file-too-large', {
  kilobytes: MAX_GAME_FILE_BYTES / 1000,
});

export const LONGEST_NAME = 60;

/** Whether some text is meant for a game's file, however damaged. */
export const isGameFile = (text: string): boolean => /baize-game["'”]/.test(text);

/** A list of plain values, as `JSON.stringify` lays it out. No string holds a real line break. */
const PLAIN_LIST = /\[\n\s*([^[\]{}]*?)\n\s*\]/g;

/** Laid out to be edited by hand, with each list on one line. */
export function writeGameFile({ name, family, basedOn, rules }: Design): string {
  const text = JSON.stringify({ ...GAME_FILE, name, family, basedOn, rules }, null, 2);
  return `${text.replace(PLAIN_LIST, (_, items: string) => `[${items.replace(/\n\s*/g, ' ')}]`)}\n`;
}

/** Only the name's letters and digits, which no system takes for a path or a device. */
export function gameFileName({ name }: Design): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[GAME_FILE.format, ...words].join('-')}.json`;
}

/** One line, without the characters that would command a terminal or reorder the words around it. */
export const plainName = (name: string): string =>
  name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cs}\p{Bidi_Control}\u200B]/gu, '')
    .normalize()
    .trim();
