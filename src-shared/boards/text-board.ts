// The forms of Freecell Solver, PySolFC, Black Hole Solver and solitaire-player, and the two that
// Klondike-Solver and MinimalKlondike spell with letters.
import { makeFace, RANKS, SUITS, type SuitName } from '../cards/card';
import { isRankName, rankNamed } from '../cards/names';
import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import { notACard, readCard, readEach, type Board, type WrittenCard } from './board';
import { wordsOf, type BoardLine } from './board-lines';

type Part = 'home' | 'cells' | 'stock' | 'waste' | 'reserve';

const LABELS: [RegExp, Part][] = [
  [/^(foundations?|founds?)$/i, 'home'],
  [/^(free ?cells?|fc|cells?)$/i, 'cells'],
  [/^(talon|stock)$/i, 'stock'],
  [/^waste$/i, 'waste'],
  [/^reserve$/i, 'reserve'],
];

const NO_CARD = /^(-+|\*)$/;

export function readTextBoard(lines: readonly BoardLine[]): Result<Board> {
  const board: Board = { form: 'plain', columns: [] };
  const labelled = new Set<Part>();
  let hasBegun = false;
  for (const { text, line } of lines) {
    const [, label, rest = text] = /^"?([a-z ]*):(.*)/i.exec(text) ?? [];
    const part = LABELS.find(([pattern]) => pattern.test(label?.trim() ?? ''))?.[1];
    const words = wordsOf(part || label === '' ? rest : text);
    const isMarked = part !== undefined || label === '';
    // What comes before the first card is a title.
    if (!hasBegun && !isMarked && text !== '' && isTitle(words)) {
      board.columns = [];
      continue;
    }
    hasBegun ||= text !== '';
    if (isMarked || text.includes('<')) board.form = 'columns';
    if (part) {
      if (labelled.has(part)) {
        return fail(message('board-label-twice', { label: label.trim(), line: String(line) }));
      }
      labelled.add(part);
      const read = readPart(part, words, line);
      if (!read.ok) return read;
      Object.assign(board, read.value);
      if (board.columns.every(({ isBlank }) => isBlank)) board.columns = [];
      continue;
    }
    const cards = readCards(words, line);
    if (!cards.ok) return cards;
    board.columns.push({ cards: cards.value, line, isBlank: words.length === 0 && !isMarked });
  }
  return hasBegun ? succeed(board) : fail(message('board-no-cards'));
}

/** Mostly words that are no cards. A column with a slip in it is mostly cards. */
const isTitle = (words: string[]) =>
  words.filter((word) => word.includes('??') || readCard(word, 0).ok).length * 2 < words.length;

const readCards = (words: string[], line: number) =>
  readEach(
    words.filter((word) => !NO_CARD.test(word)),
    (word) => readCard(word, line),
  );

function readPart(part: Part, words: string[], line: number): Result<Partial<Board>> {
  if (part === 'cells') {
    const cells = readEach(words, (word) => readCards([word], line));
    return cells.ok ? succeed({ cells: cells.value }) : cells;
  }
  if (part === 'home' && words.some((word) => /^\w+-/.test(word))) {
    const suits = readEach(words, (word) => readSuitAtHome(word, line));
    if (!suits.ok) return suits;
    // The same board must give the same piles, in whatever order it lists its suits.
    const bySuit = suits.value.filter((cards) => cards.length > 0);
    return succeed({ home: bySuit.sort(([one], [other]) => one.face - other.face).flat() });
  }
  const cards = readCards(words, line);
  return cards.ok ? succeed({ [part === 'home' ? 'hole' : part]: cards.value }) : cards;
}

/** "H-3" is the ace, two and three of hearts. */
function readSuitAtHome(word: string, line: number): Result<WrittenCard[]> {
  const [, suit, top = ''] = /^([CDHS])-(\w+)$/.exec(word.toUpperCase()) ?? [];
  if (top === '0' || NO_CARD.test(word)) return succeed([]);
  const rank = top.replace('10', 'T');
  if (!isRankName(rank)) return notACard(word, line);
  return succeed(
    RANKS.slice(0, rankNamed(rank) + 1).map((_, each) => ({
      face: makeFace(each, SUITS.indexOf(suit as SuitName)),
      line,
    })),
  );
}
