export interface BoardLine {
  text: string;
  /** Counting from 1. */
  line: number;
}

const SUIT_SIGNS = { C: '♣♧', D: '♦♢', H: '♥♡', S: '♠♤' };
const SIGN = `[${Object.values(SUIT_SIGNS).join('')}]`;
const SIGN_FIRST = new RegExp(`(?<!\\w)(${SIGN})(10|\\w)(?!\\w|${SIGN})`, 'gu');
const ANY_SIGN = new RegExp(SIGN, 'gu');
const letterOf = (sign: string) =>
  Object.entries(SUIT_SIGNS).find(([, signs]) => signs.includes(sign))![0];

/** Undoes what word processors, chat programs and Windows do to a text. */
const plain = (text: string) =>
  text
    .normalize('NFKC')
    // oxlint-disable-next-line no-control-regex
    .replace(/[\p{Cf}\p{Variation_Selector}\0\x1a]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[“”„]/g, '"')
    .replace(SIGN_FIRST, '$2$1')
    .replace(ANY_SIGN, letterOf);

const COMMENT_LINE = /^(#|\/\/|;|```)/;
const NAMES_GAME = /^#\s*game:\s*([\w-]+)$/i;

/** The lines of a text, with suits as letters and without those that are only a comment. */
export function boardLines(text: string): { lines: BoardLine[]; game?: string } {
  const all = plain(text)
    .split(/\r*\n|[\r\u2028\u2029]/)
    .map((each, index) => ({ text: each.trim(), line: index + 1 }));
  return {
    lines: all.filter((each) => !COMMENT_LINE.test(each.text)),
    game: all.map((each) => NAMES_GAME.exec(each.text)?.[1]).find(Boolean),
  };
}

/** A line's words, up to any comment. A spreadsheet's commas and quotes count as spaces. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/(#|\/\/).*/, '')
    .split(/[\s,;|"]+/)
    .filter(Boolean);
