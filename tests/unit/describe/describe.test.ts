import { describe, expect, test } from 'vitest';
import { describeGame } from '#shared/describe/describe';
import { differences } from '#shared/describe/differences';
import { sectionsOf } from '#shared/describe/sections';
import { summarise, SUMMARY_LENGTH } from '#shared/describe/summary';
import { CATALOGUE, findGame, GAMES } from '#shared/games/catalogue';
import { english } from '#shared/messages/english';
import { checkRules } from '#shared/rules/check-rules';

const rulesText = (rules) =>
  Object.values(sectionsOf(rules))
    .flat()
    .map((paragraph) => english.format(paragraph))
    .join('\n');

const pageOf = (id, houseRules = {}) => describeGame(CATALOGUE, findGame(id), houseRules, english);
const summaryOf = (game) => summarise(game, english);

test('Smokey’s page reads as written', () => {
  const { goal, setUp, play, special } = pageOf('smokey');
  expect({ goal, setUp, play, special }).toMatchInlineSnapshot(`
    {
      "goal": "Move every card to the four foundations, building each from ace to king in suit.",
      "play": [
        "On the tableau, build down in the same colour: a black eight goes on a black nine.",
        "The top card of a pile may always move. Several cards move together only if they are in sequence and all of one suit. A face-down card turns up as soon as it is uncovered.",
        "Only a king, alone or at the head of a group, may fill an empty pile.",
        "Build the foundations up in suit, from ace to king. The top card of a foundation may be played again wherever it fits.",
        "Turn one card at a time from the stock onto a face-up pile, the waste. The top card of the waste may be played. When the stock runs out, you may turn the waste over, unshuffled, and go through it again. You may do this twice, making three passes in all.",
        "You score 10 for each card that you move to a foundation, 5 for each that you move from the waste to the tableau and 5 for each tableau card turned face up. You lose 15 for taking a card back from a foundation and 100 each time that you turn the waste over, but the score stops at zero.",
        "With timed scoring, which you can turn on in Settings, every 10 seconds cost 2 points, and a win that takes over 30 seconds adds 700,000 divided by its seconds.",
      ],
      "setUp": [
        "The game uses one deck of 52 cards.",
        "The tableau, the main playing area, is seven piles rising from one card to seven, with only the top card of each pile face up.",
        "The four foundations, where cards go home, start empty.",
        "The other 24 cards form the stock, face down.",
      ],
      "special": [],
    }
  `);
});

test.each([
  ['spider', 'four piles of six cards and six of five'],
  ['spider', 'You may not deal while any pile is empty.'],
  ['scorpion', 'the bottom three cards of the first four piles face down'],
  ['yukon', 'only the top five cards of each pile face up'],
  ['freecell', 'doubled for each empty pile'],
  ['pyramid', 'so a king goes alone'],
  ['golf', 'King and ace are not neighbours.'],
  ['calculation', '3, 6, 9, Q, 2, 5, 8, J, A, 4, 7, 10, K'],
  ['double-freecell', 'from ace to king twice over'],
  ['storehouse', 'from two to ace'],
  ['grandfathers-clock', 'shows its hour'],
  ['kingsley', 'a red ten goes on a black nine'],
  ['klondike-vegas', 'eleven cards to make a profit'],
  ['frog', 'The top card of the reserve may be played to the foundations.'],
  ['calculation', 'The top card of a foundation may move to another where it fits.'],
  ['sultan', 'One king of hearts is set aside.'],
])('%s says "%s"', (id, words) => {
  expect(rulesText(findGame(id).rules)).toContain(words);
});

test('house rules change the page, and silence the tips that rest on the stock', () => {
  const { play, tips } = pageOf('klondike-draw-3', { draw: 2, passes: 4 });
  expect(play.join()).toMatch(/Turn two cards at a time.*three times, making four passes/);
  expect(tips.join()).not.toContain('waste');
  expect(pageOf('klondike-draw-3').tips.join()).toContain('waste');
});

test('related games say how they differ, nearest first', () => {
  expect(pageOf('klondike').related[0]).toEqual({
    id: 'klondike-draw-3',
    name: 'Klondike (Draw Three)',
    difference: 'Draw three.',
  });
  expect(pageOf('smokey').related[0].difference).toBe(
    'Build down in alternating colours; any run moves; unlimited passes.',
  );
  expect(pageOf('clock').related).toEqual([]);
});

describe('across the catalogue', () => {
  test('every line is made of sound sentences', () => {
    const flaw =
      /undefined|NaN|false|\[object| {2}| [.,;]|[.,]{2}|\ba [aeiou]|\ban [^aeiou]|\b(\w+) \1\b|\. [a-z]|\bone (card|pile|cell|deck)s\b|\bno card\b(?! (to|set))/;
    const unsound = GAMES.flatMap((game) => {
      const { goal, setUp, play, special, tips, related } = pageOf(game.id);
      const lines = [
        goal,
        ...setUp,
        ...play,
        ...special,
        ...tips,
        summaryOf(game),
        ...related.map(({ difference }) => difference),
      ];
      return lines.filter((line) => !/^[A-Z\d].*\.$/.test(line) || flaw.test(line));
    });
    expect([...new Set(unsound)]).toEqual([]);
  });

  test('every summary fits a tile', () => {
    expect(GAMES.map(summaryOf).filter((line) => line.length > SUMMARY_LENGTH)).toEqual([]);
  });

  test('every game of the first tier has tips', () => {
    const bare = GAMES.filter((game) => game.tier === 1 && pageOf(game.id).tips.length < 2);
    expect(bare).toEqual([]);
  });

  test('no two games have the same page', () => {
    expect(new Set(GAMES.map(({ rules }) => rulesText(rules))).size).toBe(GAMES.length);
  });

  test('a difference is found between any two games of a family', () => {
    const alike = GAMES.flatMap((game) =>
      GAMES.filter(
        (other) =>
          other !== game &&
          other.family === game.family &&
          differences(game.rules, other.rules).length === 0,
      ).map((other) => `${game.id} ${other.id}`),
    );
    expect(alike).toEqual([]);
  });

  test('every value that a field takes shows in the text', () => {
    const uses = GAMES.flatMap(({ rules }) =>
      fieldsOf(rules).map((field) => ({ rules, ...field })),
    );
    const valuesByField = new Map();
    for (const { name, value } of uses) {
      valuesByField.set(name, (valuesByField.get(name) ?? new Set()).add(value));
    }
    const shown = new Set();
    for (const { rules, path, name, value } of uses) {
      if (shown.has(`${name}=${value}`)) continue;
      const others = [...valuesByField.get(name)].filter((other) => other !== value).slice(0, 12);
      const changes =
        others.length > 0 ? others.map((other) => JSON.parse(other)) : [unlike(JSON.parse(value))];
      const text = rulesText(rules);
      const variants = changes.map((other) => withField(rules, path, other));
      if (variants.every((each) => !checkRules(each).ok || rulesText(each) !== text)) {
        shown.add(`${name}=${value}`);
      }
    }
    const silent = uses
      .filter((use) => !isImplied(use))
      .map(({ name, value }) => `${name}=${value}`)
      .filter((use) => !shown.has(use));
    expect(valuesByField.size).toBeGreaterThan(50);
    expect([...new Set(silent)]).toEqual([]);
  });
});

/** The leaves of some rules. Some parts count whole, as their fields hang together. */
function fieldsOf(part, path = []) {
  const key = path.at(-1);
  const isWhole = /shape|discard/.test(key) || path.join() === 'reserve,refill';
  const isBranch = key === 'foundations' || (part.constructor === Object && !isWhole);
  if (!isBranch) {
    return [
      {
        path,
        name: path.filter((step) => !/\d/.test(step)).join('.'),
        value: JSON.stringify(part),
      },
    ];
  }
  return Object.entries(part).flatMap(([step, inner]) =>
    inner === undefined ? [] : fieldsOf(inner, [...path, step]),
  );
}

/** Fields that another field settles, and that are put into words through it. */
function isImplied({ rules, name, path }) {
  const set = rules.foundations?.[path[1]];
  return {
    'tableau.piles': rules.tableau?.shape,
    without: rules.dealing === 'aces-out',
    'foundations.ranks': set?.osmosis,
    'foundations.size': set?.ranks === 'same',
    'foundations.base': set?.base === 'each' && set.dealt === set.count,
  }[name];
}

/** For a field that the catalogue gives only one value. */
const unlike = (value) => (typeof value === 'number' ? value + 1 : undefined);

function withField(rules, path, value) {
  const copy = structuredClone(rules);
  path.slice(0, -1).reduce((part, step) => part[step], copy)[path.at(-1)] = value;
  return copy;
}

describe('rules that no game of the catalogue has', () => {
  const aces = { count: 4, base: 'A', suits: 'suit', ranks: 'up' };
  const { tableau } = findGame('klondike').rules;
  test.each([
    [
      'the six of spades goes on the ace of spades',
      'klondike',
      { tableau: { ...tableau, build: { suits: 'suit', ranks: 'up', step: 5 } } },
    ],
    [
      'The first four foundations take only the kings, one each.',
      'klondike',
      {
        foundations: [
          { ...aces, base: 'K', size: 1 },
          { ...aces, size: 12 },
        ],
      },
    ],
    [
      'run up in suit through all thirteen ranks, starting from an ace,',
      'spider',
      { foundations: [{ ...aces, count: 8, whole: true }] },
    ],
    [
      'Build the foundations up or down by twos in suit, from an ace.',
      'klondike',
      { foundations: [{ ...aces, ranks: 'either', step: 2, wrap: true }] },
    ],
  ])('say "%s"', (words, id, changes) => {
    expect(rulesText({ ...findGame(id).rules, ...changes })).toContain(words);
  });
});

test.each([
  ['petal', 'start with random cards. They are all of one rank, which is the base rank.'],
  ['vague', 'Any card may start an empty foundation.'],
  ['dolphin', 'Any card may start an empty foundation.'],
  ['two-pyramids', 'two pyramids of seven rows'],
])('the page of %s says "%s"', (id, words) => {
  expect(rulesText(findGame(id).rules)).toContain(words);
});
