// Solvitaire's form, and our own position lines.
import { getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import { message } from '../messages/message';
import { repeatedKey } from '../repeated-key';
import { fail, succeed, type Result } from '../result';
import { notACard, readCard, readEach, type Board, type WrittenCard } from './board';
import type { BoardLine } from './board-lines';

/** Not yet checked, since that takes its game. */
export interface WrittenLine {
  form: 'line';
  keys: Record<string, unknown>;
  game?: string;
}

/** The parser calls itself for each one that is open. A board has a few dozen. */
const MOST_BRACKETS = 1000;
const SOLVITAIRE_KEYS = ['tableau piles', 'sequences', 'accordion'];

export function readJsonBoard(lines: readonly BoardLine[]): Result<Board | WrittenLine> {
  const text = lines.map((each) => each.text).join('\n');
  const lineAt = (offset: number) => lines[text.slice(0, offset).split('\n').length - 1].line;
  if (text.split(/[[{]/).length > MOST_BRACKETS) return fail(message('board-several'));
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (!root || errors.length > 0) {
    const offset = errors[0]?.offset ?? 0;
    const isSecond = root && offset >= root.offset + root.length && text[offset] === '{';
    if (isSecond) return fail(message('board-several'));
    return fail(message('board-not-json', { line: String(lineAt(offset)) }));
  }
  // The other commands take a list of position lines too.
  const [object, second] = itemsOf(root);
  if (object?.type !== 'object') return fail(message('board-no-cards'));
  if (second) return fail(message('board-several'));
  const repeated = repeatedKey(text, (row) => lines[row].line);
  if (repeated) return fail(repeated);
  const parts = new Map(
    object.children!.map(({ children: [key, value] = [] }) => [
      String(key.value).trim().toLowerCase(),
      value,
    ]),
  );
  if (SOLVITAIRE_KEYS.some((key) => parts.has(key))) return readSolvitaire(parts, lineAt);
  const keys = { ...(getNodeValue(object) as object) };
  const game: unknown = parts.get('game')?.value;
  return succeed({ form: 'line', keys, ...(typeof game === 'string' && { game }) });
}

/** A lone value stands for a list of one. */
const itemsOf = (node: Node | undefined): Node[] =>
  node?.type === 'array' ? node.children! : node && node.type !== 'null' ? [node] : [];

function readSolvitaire(parts: Map<string, Node>, lineAt: (offset: number) => number) {
  function readCards(node: Node | undefined): Result<WrittenCard[]> {
    // An empty string is a gap or an empty cell.
    const items = itemsOf(node).filter(({ value }) => value !== '');
    return readEach(items, (item) => {
      const line = lineAt(item.offset);
      if (item.type !== 'string') return notACard(JSON.stringify(getNodeValue(item)), line);
      const name = String(item.value);
      const card = readCard(name, line);
      return card.ok ? succeed({ ...card.value, isFaceDown: /[cdhs]$/.test(name) }) : card;
    });
  }

  const places = [
    ...itemsOf(parts.get('tableau piles')),
    ...itemsOf(parts.get('sequences')).flatMap(itemsOf),
    ...itemsOf(parts.get('accordion')),
  ];
  const columns = readEach(places, readCards);
  if (!columns.ok) return columns;
  // In a text that has lost its capitals, even the top cards seem to lie face down.
  if (columns.value.flat().every(({ isFaceDown }) => isFaceDown)) {
    for (const card of columns.value.flat()) card.isFaceDown = false;
  }
  const board: Board = {
    form: 'solvitaire',
    columns: columns.value.map((cards, at) => ({ cards, line: lineAt(places[at].offset) })),
  };
  for (const key of ['stock', 'waste', 'reserve', 'foundations', 'hole'] as const) {
    const cards = readCards(parts.get(key));
    if (!cards.ok) return cards;
    if (cards.value.length > 0) board[key === 'foundations' ? 'home' : key] = cards.value;
  }
  board.stock?.reverse();
  const cells = readEach(itemsOf(parts.get('cells')), readCards);
  if (!cells.ok) return cells;
  return succeed(parts.has('cells') ? { ...board, cells: cells.value } : board);
}
