// The form of Klondike-Solver and MinimalKlondike: two digits for a rank, then one for its suit.
import { makeFace, RANKS, SUITS } from '../cards/card';
import { succeed, type Result } from '../result';
import { notACard, readEach, type Board } from './board';
import { wordsOf, type BoardLine } from './board-lines';

const DIGITS_TO_A_CARD = 3;
/** Fewer are more likely a deal's number. */
const FEWEST_DIGITS = 30;

const digitsOf = ({ text }: BoardLine) => wordsOf(text).join('');
const isDigits = (line: BoardLine) => /^\d*$/.test(digitsOf(line));

/** Undefined for a text in another form. */
export function readDigitsBoard(lines: readonly BoardLine[]): Result<Board> | undefined {
  // What comes before the first digits is a title.
  const rest = lines.slice(lines.findLastIndex((line) => !isDigits(line)) + 1);
  const digits = rest.flatMap((each) =>
    digitsOf(each)
      .split('')
      .map((digit) => ({ digit, line: each.line })),
  );
  if (digits.length < FEWEST_DIGITS) return undefined;
  const starts = [...digits.keys()].filter((index) => index % DIGITS_TO_A_CARD === 0);
  const cards = readEach(starts, (start) => {
    const own = digits.slice(start, start + DIGITS_TO_A_CARD);
    const [text, { line }] = [own.map(({ digit }) => digit).join(''), own[0]];
    const [rank, suit] = [Number(text.slice(0, 2)) - 1, Number(text.slice(2)) - 1];
    const isCard = rank in RANKS && suit in SUITS;
    return isCard ? succeed({ face: makeFace(rank, suit), line }) : notACard(text, line);
  });
  if (!cards.ok) return cards;
  return succeed({ form: 'digits', columns: [{ cards: cards.value, line: digits[0].line }] });
}
