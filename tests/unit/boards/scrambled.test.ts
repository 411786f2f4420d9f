// A position that is brought need not be one that play can reach.
import { expect, test } from 'vitest';
import { faceOf } from '#shared/cards/card';
import { seededRandom } from '#shared/cards/shuffle';
import { GAMES } from '#shared/games/catalogue';
import { positionView } from '#shared/play/position-view';
import { numberedDeal } from '#shared/rules/deal';
import { readDeal, spellDeal } from '#shared/rules/deal-cards';
import { makeMove } from '#shared/rules/make-move';
import { midGameDeal } from '#shared/rules/mid-game';
import { openingPosition } from '#shared/rules/opening';
import { compile } from '#shared/rules/ruleset';
import { solve } from '#shared/solver/solve';
import { unlikeGames } from '../../support/cross-check';
import { runs } from '../../support/fuzz';
import { exploreAll } from '../../support/plain-search';
import { pilesOf, randomMove } from '../../support/random-play';
import { cramped, smallPosition } from '../../support/small-positions';

const { seed, numRuns: rounds } = runs(1);

/** With some top cards on other piles. Undefined if that is refused. */
function scrambled(position, random) {
  const { ruleset } = position;
  const deal = midGameDeal(position);
  const { tableau, cells, reserve, waste, stock } = ruleset.piles;
  const piles = [...tableau, ...cells, ...reserve, waste, stock].filter((pile) => pile >= 0);
  for (let left = 1 + random(4); left > 0; left--) {
    const [from, to] = [piles[random(piles.length)], piles[random(piles.length)]];
    deal[to].push(...deal[from].splice(random(2) ? -1 : 0));
    deal.midGame.patterns[from] = '';
  }
  const read = readDeal(ruleset, spellDeal(ruleset, deal));
  return read.ok ? openingPosition(ruleset, read.value) : undefined;
}

const inOrder = (faces) => faces.toSorted((one, other) => one - other).join();

test('whatever passes can be shown and played, and keeps its cards', () => {
  const random = seededRandom(seed);
  const broken = new Set();
  let passed = 0;
  for (const { id, rules } of GAMES) {
    const ruleset = compile(rules);
    for (let round = 0; round < rounds; round++) {
      const start = openingPosition(ruleset, numberedDeal(ruleset, 1 + random(1000)));
      for (
        let left = random(40), move;
        left-- && (move = randomMove(start, random)) !== undefined;
      ) {
        makeMove(start, move);
      }
      const position = scrambled(start, random);
      if (!position) continue;
      passed++;
      try {
        positionView(position, ruleset.score.open(position));
        for (let left = 40, move; left-- && (move = randomMove(position, random)) !== undefined;) {
          makeMove(position, move);
        }
        if (inOrder(pilesOf(position).flat().map(faceOf)) !== inOrder(ruleset.pack)) broken.add(id);
      } catch (error) {
        broken.add(`${id}: ${String(error)}`);
      }
    }
  }
  expect([...broken]).toEqual([]);
  expect(passed).toBeGreaterThan(GAMES.length / 2);
});

test('the solver agrees with plain search on whatever passes', () => {
  const random = seededRandom(seed);
  const games = [
    ...unlikeGames(),
    ...Array(40).fill(GAMES.find(({ id }) => id === 'klondike-draw-3')),
  ];
  const wrong = [];
  const verdicts = new Set();
  for (const { id, rules } of games) {
    for (let round = 0; round < rounds; round++) {
      const small = cramped({ ...rules, takeBack: false }, 2 + random(2));
      const position = scrambled(smallPosition(small, 6 + random(4), random), random);
      const [state] = (position && exploreAll(position, 300)) ?? [];
      if (!state) continue;
      const { verdict } = solve(position, { maxNodes: 20_000, shorten: false });
      verdicts.add(verdict);
      if (verdict !== (state.isWinnable ? 'unwinnable' : 'winnable')) continue;
      wrong.push(`${id} ${JSON.stringify(spellDeal(position.ruleset, midGameDeal(position)))}`);
    }
  }
  expect(wrong).toEqual([]);
  expect([...verdicts]).toEqual(expect.arrayContaining(['winnable', 'unwinnable']));
});
