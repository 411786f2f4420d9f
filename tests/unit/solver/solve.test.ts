import { describe, expect, test } from 'vitest';
import { findGame, GAMES } from '#shared/games/catalogue';
import { readPositionLine } from '#shared/games/position-line';
import { unwrap } from '#shared/result';
import { makeMove } from '#shared/rules/make-move';
import { Budget } from '#shared/solver/budget';
import { searchAnyGame } from '#shared/solver/search/search';
import { winsFrom } from '#shared/solver/solution';
import { solve } from '#shared/solver/solve';
import { arrange, spell } from '../../support/arrange';
import { peerVerdicts } from '../../support/oracles';
import { dealOf } from '../../../build/solver/solving';

const deal = (id, number) => dealOf(findGame(id), number);
const layout = (position) => position.ruleset.piles.names.map((_, pile) => position.cards(pile));

/** No search ends soon here: four decks of Spider. */
const hardDeal = () => deal('spider-4-decks', 1);

describe('solve', () => {
  test('wins a deal and leaves the position as it was', () => {
    const position = deal('freecell', 1);
    const before = layout(position);
    const { verdict, moves } = solve(position, { maxNodes: 200_000 });
    expect(verdict).toBe('winnable');
    expect(winsFrom(position, moves)).toBe(true);
    expect(moves.length).toBeLessThanOrEqual(120);
    expect(layout(position)).toEqual(before);
  });

  test('goes on from the middle of a game, and has nothing to add to a won one', () => {
    const position = deal('spider-1-suit', 1);
    const { moves } = solve(position, { maxNodes: 200_000 });
    for (const move of moves.splice(0, 40)) makeMove(position, move);
    expect(winsFrom(position, solve(position, { maxNodes: 200_000 }).moves)).toBe(true);
    for (const move of moves) makeMove(position, move);
    expect(solve(position)).toEqual({ verdict: 'winnable', moves: [], nodes: 0 });
  });

  test("proves Microsoft FreeCell's deal 11982 lost", () => {
    expect(solve(deal('freecell', 11982))).toMatchObject({ verdict: 'unwinnable', moves: [] });
  });

  test('finds a win that needs a card back from a foundation', () => {
    const home = { f1: 'AC..KC', f2: 'AD..KD', f3: 'AH..5H', f4: 'AS..2S' };
    const columns = { t1: 'KS..7S 5S 3S 4S', t2: 'KH..6H 6S' };
    const position = arrange('bakers-dozen', { ...home, ...columns });
    const { moves } = solve(position);
    expect(spell(position, moves)).toContain('f3-t2');
  });

  test('gives the same answer twice under a limit of nodes', () => {
    const answer = () => solve(deal('gypsy', 3), { maxNodes: 60_000 });
    expect(answer()).toEqual(answer());
  });

  test('says unknown when nodes or time run out', () => {
    const { verdict, moves, nodes } = solve(hardDeal(), { maxNodes: 500 });
    expect({ verdict, moves }).toEqual({ verdict: 'unknown', moves: [] });
    expect(nodes).toBeLessThan(700);
    expect(solve(hardDeal(), { ms: 0 }).verdict).toBe('unknown');
  });

  test('stops as soon as it is asked to', () => {
    let asked = 0;
    const { verdict, nodes } = solve(hardDeal(), { shouldStop: () => ++asked === 3 });
    expect(verdict).toBe('unknown');
    expect(asked).toBe(3);
    expect(nodes).toBeLessThan(1000);
  });

  test('keeps to its budget in every game', () => {
    for (const game of GAMES) {
      const position = dealOf(game, 1);
      expect(solve(position, { maxNodes: 100, shorten: false }).nodes, game.id).toBeLessThan(1500);
    }
  });
});

describe('the general search', () => {
  test.each(['bakers-game', 'black-hole', 'golf', 'klondike-draw-3', 'klondike-vegas', 'trigon'])(
    "agrees with other solvers' verdicts on %s",
    (game) => {
      const quick = peerVerdicts(game)
        .filter(({ peerMs }) => peerMs?.solvitaire < 30)
        .slice(0, 12);
      const pairs = quick.flatMap((line) => {
        const { position } = unwrap(readPositionLine(line));
        const { verdict } = searchAnyGame(position, new Budget({ maxNodes: 40_000 }));
        return verdict === 'unknown' ? [] : [[verdict, line.verdict]];
      });
      expect(pairs.length).toBeGreaterThan(quick.length / 2);
      expect(pairs.filter(([ours, theirs]) => ours !== theirs)).toEqual([]);
    },
  );
});
