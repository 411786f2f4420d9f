import { CATALOGUE } from '#shared/games/catalogue';

const aliases = CATALOGUE.list()
  .flatMap((game) => game.aliases)
  .sort((one, other) => other.length - one.length)
  .map((alias) => alias.replace(/[^\w' -]/g, '\\$&'));

/** What is rightly the same in every language. */
const VERBATIM = [
  // A game's name that went through its message.
  /‹[^›]*›/g,
  new RegExp(`\\b(${aliases.join('|')})(?!\\w)`, 'g'),
  // A deal code.
  /[a-z][\w-]*(\/\w+)?\/\d+-\w\w/g,
  // A pile in the notation of moves.
  /(?<= )([tfcr]\d+|[ws])(?= )/g,
  /Baize/g,
  // Keys.
  /\b([A-Z]|F1)\b/g,
];

/** The words of a text in the pseudo-language that came from no message. */
export const bypassed = (text: string): string[] =>
  VERBATIM.reduce((left, verbatim) => left.replace(verbatim, ''), text).match(/[a-z]+/gi) ?? [];
