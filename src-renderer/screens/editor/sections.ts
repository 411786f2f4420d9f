import type { Question } from './questions';
import { keyOf } from './schema';

/** In the order shown, each with the rules that it holds. The last that fits a rule has it. */
const SECTIONS = {
  cards: /^(decks|suits|without|jokers|dealing|microsoftDeals)$/,
  columns: /^tableau/,
  building:
    /^tableau\.(build|groups|onlyFromWaste|alsoEqualRank|skipsRanks|keepsDirection|endsAtBase|buriedDraws)/,
  spaces: /^tableau\.(spaces|kingsFirst|refill)/,
  cells: /^cells/,
  reserve: /^reserve/,
  stock: /^stock/,
  redeals: /^redeal/,
  foundations: /^(foundations|takeBack)/,
  discards: /^(discard|tableau\.pairsWithCover)/,
  goal: /^(goal|spare|target|waits)/,
  scoring: /^(scoring|stakes)/,
};
export type SectionName = keyof typeof SECTIONS;

const NAMES = Object.keys(SECTIONS) as SectionName[];

export const sectionOf = (path: string): SectionName =>
  NAMES.findLast((name) => SECTIONS[name].test(path)) ?? 'goal';

/** What most games answer, in the order asked. */
// prettier-ignore
const COMMON = [
  'decks', 'suits', 'discard', 'tableau', 'tableau.piles', 'tableau.build', 'tableau.build.ranks',
  'tableau.build.suits', 'tableau.build.wrap', 'tableau.groups', 'tableau.spaces', 'cells',
  'cells.count', 'cells.filled', 'reserve', 'stock', 'stock.to', 'stock.draw', 'stock.passes', 'redeal',
  'foundations', 'foundations.count', 'foundations.base', 'foundations.ranks', 'foundations.suits',
  'takeBack', 'goal', 'scoring', 'stakes',
];

/** A shape is rare, but decides the piles. */
const ORDER = COMMON.toSpliced(COMMON.indexOf('tableau.piles'), 0, 'tableau.shape');

export const placeInOrder = (key: string): number =>
  ORDER.includes(key) ? ORDER.indexOf(key) : ORDER.length;

export interface Section {
  name: SectionName;
  first: Question[];
  /** Folded away until they are asked for. */
  more: Question[];
}

/** The common questions come first, with any that the game at the start has an answer to. */
export function inSections(
  questions: readonly Question[],
  atStart: readonly Question[],
): Section[] {
  const answered = new Set(
    atStart.filter(({ answer }) => answer).map(({ target }) => keyOf(target)),
  );
  const isFirst = (key: string) =>
    COMMON.includes(key) ||
    answered.has(key) ||
    (key === 'tableau.pairsWithCover' && answered.has('discard') && answered.has('tableau.shape'));
  const leads = ({ target, isRequired, answer }: Question) => {
    const key = keyOf(target);
    // Few games do without columns.
    if (key === 'tableau') return !answer;
    return isFirst(key) || (isRequired && isFirst(key.replace(/\.\w+$/, '')));
  };
  return NAMES.flatMap((name) => {
    const own = questions.filter(({ path }) => sectionOf(path) === name);
    const [first, more] = [own.filter(leads), own.filter((each) => !leads(each))];
    return own.length > 0 ? { name, first, more } : [];
  });
}
