import { describe, expect, test } from 'vitest';
import { fittingGames } from '#shared/boards/fitting-games';
import { MAX_BOARD_SIZE } from '#shared/boards/limits';
import { readBoard } from '#shared/boards/read-board';
import { writePosition } from '#shared/boards/write-position';
import { seededRandom } from '#shared/cards/shuffle';
import { CATALOGUE, GAMES } from '#shared/games/catalogue';
import { english } from '#shared/messages/english';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { readDeal, spellDeal } from '#shared/rules/deal-cards';
import { makeMove } from '#shared/rules/make-move';
import { midGameDeal } from '#shared/rules/mid-game';
import { openingPosition } from '#shared/rules/opening';
import { rulesetOf } from '../../support/arrange';
import { BOARDS, boardText, FREECELL_ENDING, suitUpTo } from '../../support/boards';
import { randomMove } from '../../support/random-play';

const read = (text, game) => unwrap(readBoard(CATALOGUE, text, game)).cards;
const cardsOf = (name, game = BOARDS[name]) => read(boardText(name), game);
const refusalOf = (text, game) => english.format(readBoard(CATALOGUE, text, game).error);
const DEAL_617 = boardText('freecell-617.txt');

describe('each form', () => {
  test('Freecell Solver, as dealt', () => {
    const ruleset = rulesetOf('freecell');
    expect(read(DEAL_617, 'freecell')).toEqual(spellDeal(ruleset, numberedDeal(ruleset, 617)));
  });

  test.each(['freecell-solver.txt', 'pysolfc.board'])('%s, from the middle', (name) => {
    expect(cardsOf(name)).toEqual({
      midGame: true,
      tableau: [['KS', 'QH', 'JD'], ['KH', 'QS'], ['QD'], [], [], [], [], []],
      stock: [],
      cells: [['KD'], [], [], []],
      foundations: [suitUpTo('K', 'C'), suitUpTo('T', 'D'), suitUpTo('J', 'H'), suitUpTo('J', 'S')],
    });
  });

  test("PySolFC's blank lines are empty columns", () => {
    const text = boardText('pysolfc.board').replace('KS QH JD\n', '\nKS QH JD\n\n');
    const heights = read(text, 'freecell').tableau.map(({ length }) => length);
    expect(heights).toEqual([0, 3, 0, 2, 1, 0, 0, 0]);
  });

  test.each([
    'klondike-digits.txt',
    'klondike-talon.txt',
    'minimal-klondike.txt',
    'solvitaire.json',
  ])('%s', (name) => {
    const { tableau, stock, ...rest } = cardsOf(name);
    expect([tableau[0], tableau[1], stock[0], rest]).toEqual([['AC'], ['2C', '8C'], '3H', {}]);
    expect({ tableau, stock }).toEqual(cardsOf('klondike-digits.txt'));
  });

  test('solitaire-player', () => {
    const pyramid = cardsOf('solitaire-player.txt');
    expect([pyramid.tableau[0], pyramid.stock[0]]).toEqual([['AC'], '3H']);
    const { tableau, foundations, stock, midGame } = cardsOf('solitaire-player.txt', 'tripeaks');
    expect(tableau.slice(0, 3)).toEqual([['AC'], ['2C'], ['3C']]);
    expect([foundations, stock[0], midGame]).toEqual([[['3H']], '4H', undefined]);
  });

  test('Black Hole Solver', () => {
    const { tableau, foundations, midGame } = cardsOf('black-hole.txt');
    expect([tableau[0], foundations, midGame]).toEqual([['4C', '3D', '2H'], [['AS']], undefined]);
    const golf = cardsOf('golf.txt');
    expect([golf.stock[0], golf.foundations, golf.midGame]).toEqual(['JH', [['TH']], undefined]);
  });

  test('Black Hole Solver, which leaves out the cards that have been played', () => {
    const text = boardText('black-hole.txt').replace('AS\n4C 3D 2H', '4C\n');
    const { foundations, tableau } = read(text, 'black-hole');
    expect([foundations, tableau[0]]).toEqual([[['AS', '2H', '3D', '4C']], []]);
  });

  test('Solvitaire, from the middle', () => {
    const text = JSON.stringify({
      'tableau piles': [['Qc', 'KC'], ['Qs', 'KH'], ['KS']],
      stock: ['QH', 'KD'],
      waste: ['QD'],
      foundations: FREECELL_ENDING.foundations.flat().map((card) => card.replace('T', '10')),
    });
    expect(read(text, 'klondike')).toMatchObject({
      midGame: true,
      faceDown: [1, 1, 0, 0, 0, 0, 0],
      stock: ['KD', 'QH'],
      waste: ['QD'],
      foundations: FREECELL_ENDING.foundations,
    });
  });

  test("Solvitaire's gaps, reserve and cells", () => {
    const dealt = (id) => spellDeal(rulesetOf(id), numberedDeal(rulesetOf(id), 1));
    const gaps = dealt('montana');
    const sequences = [gaps.tableau.map(([card = '']) => card)];
    expect(read(JSON.stringify({ sequences }), 'montana')).toEqual(gaps);
    for (const id of ['canfield', 'eight-off', 'flower-garden']) {
      const { tableau, stock, foundations = [], reserve = [], cells = [] } = dealt(id);
      const board = {
        'tableau piles': tableau,
        stock: stock.toReversed(),
        foundations: foundations.flat(),
        reserve: reserve.flat(),
        cells: cells.flat(),
      };
      expect(read(JSON.stringify(board), id)).toEqual(dealt(id));
    }
  });

  test('a deal that is copied from the screen in rows', () => {
    const { tableau } = read(DEAL_617, 'freecell');
    const rows = tableau[0].map((_, row) => tableau.map((pile) => pile[row] ?? '').join(' '));
    expect(read(rows.join('\n'), 'freecell').tableau).toEqual(tableau);
  });

  test('a list of one position line', () => {
    const text = JSON.stringify([FREECELL_ENDING], null, 2);
    expect(read(text, undefined)).toEqual(read(JSON.stringify(FREECELL_ENDING), undefined));
  });

  test('a position line, even one that does not say that it is from the middle', () => {
    const text = JSON.stringify({ ...FREECELL_ENDING, midGame: undefined, moves: ['T1-F3'] });
    expect(unwrap(readBoard(CATALOGUE, text))).toMatchObject({
      game: 'freecell',
      cards: { midGame: true },
      moves: ['t1-f3'],
    });
  });
});

const SIGNS = { C: '♣', D: '♦\uFE0F', H: '♡', S: '♠' };
const RESAVED = {
  'Windows line ends and a byte-order mark': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'lower case': (text) => text.toLowerCase(),
  'upper case': (text) => text.toUpperCase(),
  '10 for T': (text) => text.replace(/\bT([CDHS])\b/gi, '10$1').replace('-T', '-10'),
  'suit signs': (text) =>
    text.replace(
      /\b(10|[2-9ATJQK])([CDHS])\b/gi,
      (_, rank, suit) => rank + SIGNS[suit.toUpperCase()],
    ),
  comments: (text) => `# From a friend\n${text.replace('\n', '\n// AS KS\n')}# The end`,
  'a title, in a block of code': (text) => `Stuck on this one!\n\n\`\`\`\n${text}\`\`\`\n`,
  'tabs and trailing spaces': (text) => text.replace(/ (?!piles)/g, '\t').replaceAll('\n', ' \n'),
  'no last line end': (text) => text.trimEnd(),
};

test.each(Object.entries(RESAVED))('every form reads the same with %s', (_, resave) => {
  for (const [name, game] of Object.entries(BOARDS)) {
    expect(read(resave(boardText(name)), game), name).toEqual(cardsOf(name));
  }
});

test('blank lines make no difference, but to PySolFC', () => {
  for (const [name, game] of Object.entries(BOARDS).filter(([each]) => !each.endsWith('.board'))) {
    expect(read(`\n${boardText(name).replaceAll('\n', '\n\n')}`, game), name).toEqual(
      cardsOf(name),
    );
  }
});

test.each([
  [DEAL_617.replace('AD', '7D'), 'freecell', '7D is there twice, on lines 1 and 2. AD is missing.'],
  [DEAL_617.replace(' 9S', ''), 'freecell', '9S is missing. Line 3 has too few cards.'],
  [`# Mine\n\n${DEAL_617.replace('9S', '9X')}`, 'freecell', '"9X" on line 5 is not a card.'],
  [`${DEAL_617}: JK`, 'freecell', 'Line 9 is a column too many: the game has 8.'],
  [DEAL_617.replace('9S', 'JK'), 'freecell', "JK on line 3 is not one of this game's cards."],
  [DEAL_617.replace(/\n?:/g, ''), 'freecell', 'all on one line'],
  [
    boardText('pysolfc.board').replace('D-T', 'D-J'),
    'freecell',
    'JD is there twice, on lines 1 and 3',
  ],
  [boardText('pysolfc.board').replace('D-T', 'D-X'), 'freecell', '"D-X" on line 1'],
  [boardText('pysolfc.board').repeat(2), 'freecell', 'Line 11 is a second "Founds" line'],
  [boardText('pysolfc.board'), 'yukon', 'no cell for KD on line 2'],
  [boardText('klondike-digits.txt').replace('011', '141'), 'klondike', '"141" on line 1'],
  [boardText('klondike-digits.txt').slice(0, -4), 'klondike', 'KS is missing'],
  [boardText('klondike-digits.txt').repeat(2), 'klondike', 'too many cards for one board'],
  [
    boardText('solvitaire.json').replace('8C', 'AC'),
    'klondike',
    'AC is there twice, on lines 3 and 4',
  ],
  [
    `# Mine\n{"tableau piles": [],\n"stock": [],\n"Stock": []}`,
    'klondike',
    '"Stock" is given twice, on lines 3 and 4',
  ],
  [
    JSON.stringify(FREECELL_ENDING).replace('{', '{"game":"golf",'),
    undefined,
    '"game" is given twice, on line 1',
  ],
  [boardText('solvitaire.json').slice(0, 60), 'klondike', 'line 5 is broken or cut short'],
  [boardText('solitaire-player.txt').replace('Ad', '??'), 'tripeaks', 'Line 2 has "??"'],
  [
    boardText('black-hole.txt').replace(' 2H', ''),
    'black-hole',
    '2H is missing. Line 2 has too few',
  ],
  [boardText('golf.txt').replace(' 5C', ''), 'golf', '5C is missing'],
  [`${JSON.stringify(FREECELL_ENDING)}\n`.repeat(2), undefined, 'more than one board'],
  [DEAL_617, undefined, '--game'],
  ['Dear Sir', 'freecell', 'no cards in that'],
  [' '.repeat(MAX_BOARD_SIZE) + DEAL_617, 'freecell', 'the limit is 100 kB'],
])('a bad board says what is wrong: %#', (text, game, cause) => {
  expect(refusalOf(text, game)).toContain(cause);
});

describe('without a game', () => {
  const fitting = (text, onTable = 'spider') =>
    fittingGames(CATALOGUE, text, CATALOGUE.find(onTable));
  const idsFor = (text, onTable?) => unwrap(fitting(text, onTable)).map(({ game }) => game);

  test.each(Object.entries(BOARDS).filter(([, game]) => game !== 'pyramid'))(
    '%s is likeliest to be %s',
    (name, game) => expect(idsFor(boardText(name))[0]).toBe(game),
  );

  test('a bare pack may be of several, and the game on the table comes first', () => {
    const ids = idsFor(boardText('solitaire-player.txt'), 'tripeaks');
    expect(ids[0]).toBe('tripeaks');
    expect(ids).toEqual(expect.arrayContaining(['pyramid', 'klondike']));
  });

  test("Klondike's digits are not taken for the Pyramid on the table", () => {
    expect(idsFor(boardText('klondike-digits.txt'), 'pyramid')[0]).toBe('klondike');
  });

  test('columns without colons are not taken for a bare pack', () => {
    expect(idsFor(DEAL_617.replaceAll(': ', ''), 'klondike')).not.toContain('klondike');
  });

  test('a slip is reported for the game that the board looks like', () => {
    expect(english.format(fitting(DEAL_617.replace(' 9S', '')).error)).toMatch(
      /FreeCell.*9S is missing/,
    );
  });
});

test('a copied position of any game is read back', () => {
  for (const game of GAMES) {
    const ruleset = rulesetOf(game.id);
    const position = openingPosition(ruleset, numberedDeal(ruleset, 2));
    const random = seededRandom(2);
    for (let left = 40, move; left-- && (move = randomMove(position, random)) !== undefined;) {
      makeMove(position, move);
    }
    const back = readBoard(CATALOGUE, writePosition(game, {}, position));
    expect(back.ok ? back.value.game : english.format(back.error), game.id).toBe(game.id);
    const spelt = (each) => {
      const { foundations = [], ...rest } = spellDeal(ruleset, midGameDeal(each));
      return {
        ...rest,
        foundations: foundations.map(String).sort((one, other) => one.localeCompare(other)),
      };
    };
    const deal = unwrap(readDeal(ruleset, back.value.cards));
    expect(spelt(openingPosition(ruleset, deal)), game.id).toEqual(spelt(position));
  }
});
