import type { Face } from '../cards/card';
import { parseFace } from '../cards/names';
import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';

export interface WrittenCard {
  face: Face;
  /** Counting from 1. */
  line: number;
  isFaceDown?: boolean;
}

export interface WrittenPile {
  /** From bottom to top. */
  cards: WrittenCard[];
  line: number;
  /** A blank line: an empty column to PySolFC, and nothing to anyone else. */
  isBlank?: boolean;
}

/** The cards that a text names, before it is known which game they are for. */
export interface Board {
  /** `plain` has nothing but cards, so its lines need not be columns. */
  form: 'columns' | 'plain' | 'digits' | 'solvitaire';
  columns: WrittenPile[];
  /** A card or none for each. */
  cells?: WrittenCard[][];
  /** In the order drawn. */
  stock?: WrittenCard[];
  waste?: WrittenCard[];
  reserve?: WrittenCard[];
  /** All that are home, in an order in which they can go there. */
  home?: WrittenCard[];
  /** The top card of a single foundation. What lies under it goes unsaid. */
  hole?: WrittenCard[];
  /** The id that a comment gives. */
  game?: string;
}

const MOST_QUOTED = 20;

export const notACard = (text: string, line: number) =>
  fail(message('board-not-a-card', { text: text.slice(0, MOST_QUOTED), line: String(line) }));

/** Takes "TH", "10h", and "<TH>" for a card that lies face down. */
export function readCard(text: string, line: number): Result<WrittenCard> {
  const name = /^<(.*)>$/.exec(text)?.[1];
  if ((name ?? text) === '??') return fail(message('board-unknown-card', { line: String(line) }));
  const face = parseFace(name ?? text);
  if (face === undefined) return notACard(text, line);
  return succeed({ face, line, isFaceDown: name !== undefined });
}

/** All of them, or else the first failure. */
export function readEach<Item, Value>(
  items: readonly Item[],
  read: (item: Item) => Result<Value>,
): Result<Value[]> {
  const values: Value[] = [];
  for (const item of items) {
    const result = read(item);
    if (!result.ok) return result;
    values.push(result.value);
  }
  return succeed(values);
}
