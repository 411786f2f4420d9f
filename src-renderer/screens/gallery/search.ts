import type { Game } from '#shared/games/game';
import { familyName, gameName, otherGameNames } from '#shared/games/words';
import { english } from '#shared/messages/english';
import { message } from '#shared/messages/message';
import type { Words } from '#shared/messages/words';
import { createSpeller } from './spelling';

export interface Match {
  game: Game;
  /** The other name that was found, where the game's own was not. */
  alias?: string;
  /** Its tile offers the game's siblings too, which have none of their own on this shelf. */
  standsForSiblings?: boolean;
}

/** One name that leads to a game. */
interface Entry extends Match {
  isFamily: boolean;
  words: string[];
  joined: string;
}

interface Hit {
  entry: Entry;
  /** Lower is closer. */
  distance: number;
}

/** The catalogue's English names spell some numbers and signs out, and not others. */
const SPELT_OUT = new Map(
  Object.entries({
    1: 'one',
    2: 'two',
    ii: 'two',
    3: 'three',
    4: 'four',
    8: 'eight',
    40: 'forty',
    '&': 'and',
  }),
);

/** Chinese puts no spaces between words, so each of its characters counts as one. */
const WORD = /\p{Script=Han}|&|\p{Number}+|[^\P{Letter}\p{Script=Han}]+/gu;

/** So that "bakers", "Baker's" and "BAKER’S" are one word, as are "3" and "three". */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{Mark}'’]/gu, '')
    .replaceAll('ß', 'ss')
    .replaceAll('œ', 'oe');
  return (plain.match(WORD) ?? []).map((word) => SPELT_OUT.get(word) ?? word);
}

/** The ways in which a name can match, from the closest. */
const WAYS = [
  'whole',
  'wholeAlias',
  'startOfWellKnown',
  'wordsOfWellKnown',
  'start',
  'words',
  'wordsOfAlias',
  'family',
  'withinAWord',
] as const;
type Way = (typeof WAYS)[number];

/** Less than a way, so that it only puts "Russian Solitaire" ahead of what "Russian" finds. */
const WORDS_LEFT_OUT = 0.5;

/** An ending of one letter is forgiven, as in "pyramids". */
const isSame = (typed: string, word: string) =>
  typed === word || (word.length > 3 && typed.slice(0, -1) === word);

function wayOf({ game, words, joined, alias, isFamily }: Entry, query: string[]): Way | undefined {
  const typed = query.join('');
  if (isFamily) return typed.length > 2 && joined.startsWith(typed) ? 'family' : undefined;
  if (joined === typed) return alias ? 'wholeAlias' : 'whole';
  const isStart = joined.startsWith(typed);
  const hasWords = query.every((part) =>
    words.some((word) => word.startsWith(part) || isSame(part, word)),
  );
  if (!isStart && !hasWords) {
    return typed.length > 2 && joined.includes(typed) ? 'withinAWord' : undefined;
  }
  if (game.tier === 1) return isStart && !alias ? 'startOfWellKnown' : 'wordsOfWellKnown';
  if (alias) return 'wordsOfAlias';
  return isStart ? 'start' : 'words';
}

function entriesOf(game: Game, languages: readonly Words[]): Entry[] {
  const entry = (name: string, more?: Partial<Entry>): Entry => {
    const words = wordsOf(name);
    return { game, isFamily: false, words, joined: words.join(''), ...more };
  };
  const others = languages.flatMap((language) => language.format(otherGameNames(game)).split(';'));
  const aliases = [...others.map((name) => name.trim()).filter(Boolean), ...game.aliases];
  return [
    ...languages.flatMap((language) => [
      entry(language.format(gameName(game))),
      entry(language.format(familyName(game.family)), { isFamily: true }),
    ]),
    ...aliases.map((alias) => entry(alias, { alias })),
  ];
}

/**
 * Finds games by name, other name or family, in the language on show and in English, closest
 * first. It guesses only when it must.
 */
export function createSearch(games: readonly Game[], shown = english): (text: string) => Match[] {
  const languages = [...new Set([shown, english])];
  // Players add these to any name, as in "Pyramid Solitaire".
  const general = languages.flatMap((language) =>
    wordsOf(language.format(message('gallery-search-general-words'))),
  );
  const entries = games.flatMap((game) => entriesOf(game, languages));
  const spell = createSpeller([
    ...new Set([...general, ...entries.flatMap(({ words, joined }) => [...words, joined])]),
  ]);

  /** The last word may be only half typed. */
  const withoutGeneral = (query: string[]) =>
    query.filter((word, index) =>
      index === query.length - 1 && word.length > 1
        ? !general.some((each) => each.startsWith(word))
        : !general.includes(word),
    );

  const hitsFor = (query: string[], extra: number): Hit[] =>
    entries.flatMap((entry) => {
      const way = query.length > 0 && wayOf(entry, query);
      return way ? [{ entry, distance: WAYS.indexOf(way) + extra }] : [];
    });

  /** As in "spidersolitaire". */
  function apart(word: string): string[] {
    const end = general.find((each) => each.length > 3 && word.endsWith(each) && word !== each);
    return end ? [word.slice(0, -end.length), end] : [word];
  }

  /** The longest name of which every word was typed, as in "easy spider". */
  const nameWithin = (query: string[]): string[] =>
    entries
      .filter(({ words }) => words.every((word) => query.includes(word)))
      .sort((one, other) => other.joined.length - one.joined.length)[0]?.words ?? [];

  /** What the player may have meant, from the surest. */
  function* readingsOf(typed: string[]) {
    yield typed;
    const corrected = typed.flatMap(apart).map(spell);
    yield corrected;
    yield nameWithin(typed.length > 1 ? [...typed, ...corrected] : []);
    yield [spell(withoutGeneral(typed).join(''))].filter(Boolean);
  }

  function find(typed: string[]): Hit[] {
    for (const query of readingsOf(typed)) {
      const telling = withoutGeneral(query);
      const hits = [...hitsFor(query, 0), ...hitsFor(telling, WORDS_LEFT_OUT)];
      const isFound = hits.some(({ distance }) => distance < WAYS.indexOf('withinAWord'));
      // "Solitaire" alone means the best known, and "card games" is true of them all.
      if (query.length > 0 && query.every((word) => general.includes(word))) {
        const meant = isFound ? hits.map(({ entry }) => entry) : entries;
        return meant.map((entry) => ({ entry, distance: 0 }));
      }
      if (isFound) return hits;
    }
    return hitsFor(typed, 0);
  }

  return (text) => {
    const hits = find(wordsOf(text)).sort(
      (one, other) => one.distance - other.distance || one.entry.game.tier - other.entry.game.tier,
    );
    const best = new Map<Game, Match>();
    for (const { game, alias } of hits.map(({ entry }) => entry)) {
      if (!best.has(game)) best.set(game, { game, alias });
    }
    return [...best.values()];
  };
}
