import { describe, expect, test } from 'vitest';
import { GAMES } from '#shared/games/catalogue';
import { readPositionLine } from '#shared/games/position-line';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { openingPosition } from '#shared/rules/opening';
import { compile } from '#shared/rules/ruleset';
import { isDeadlocked } from '#shared/solver/klondike/deadlock';
import { FixedCards } from '#shared/solver/klondike/fixed-cards';
import { klondikeRulesOf } from '#shared/solver/klondike/klondike-rules';
import { solve } from '#shared/solver/solve';
import { arrange, rulesetOf, spell } from '../../support/arrange';
import { crossCheck, smallKlondike, wholeKlondike } from '../../support/klondike-check';
import { winnableByMoves, winnableByMacros } from '../../support/klondike-check';
import { peerVerdicts } from '../../support/oracles';

describe('the specialised search', () => {
  test('takes the games whose rules it covers, and no others', () => {
    const covered = GAMES.filter(({ rules }) => klondikeRulesOf(compile(rules))).map(
      ({ id }) => id,
    );
    expect(covered).toEqual(
      expect.arrayContaining(['klondike', 'klondike-vegas', 'smokey', 'trigon', 'gold-rush']),
    );
    for (const id of ['double-klondike', 'whitehorse', 'whitehead', 'kingsley', 'spike', 'yukon']) {
      expect(covered).not.toContain(id);
    }
    expect(klondikeRulesOf(rulesetOf('smokey', { draw: 2, passes: 5 }))).toBeDefined();
  });

  test('loses no small position that trying every move wins', () => {
    const { winnable, lost, wrongSeeds } = crossCheck(smallKlondike, winnableByMoves, 1, 400, 1000);
    expect(wrongSeeds).toEqual([]);
    expect(Math.min(winnable, lost)).toBeGreaterThan(80);
  });

  test('loses no whole deal that it would win without its prunings', () => {
    const { winnable, lost, wrongSeeds } = crossCheck(wholeKlondike, winnableByMacros, 1, 80, 500);
    expect(wrongSeeds).toEqual([]);
    expect(Math.min(winnable, lost)).toBeGreaterThan(8);
  });

  test('gives lines short enough to follow', () => {
    const ruleset = rulesetOf('klondike-draw-3');
    const lengths = Array.from({ length: 20 }, (_, index) => {
      const position = openingPosition(ruleset, numberedDeal(ruleset, index + 1));
      return solve(position, { maxNodes: 20_000 }).moves.length;
    }).filter(Boolean);
    expect(lengths.length).toBeGreaterThan(12);
    expect(Math.max(...lengths)).toBeLessThan(190);
  });

  test.each(['klondike-draw-3', 'klondike', 'klondike-vegas', 'trigon'])(
    "agrees with other solvers' verdicts on %s",
    (game) => {
      const lines = peerVerdicts(game);
      let agreed = 0;
      for (const line of lines) {
        const { position } = unwrap(readPositionLine(line));
        const { verdict } = solve(position, { maxNodes: 2000, shorten: false });
        if (verdict === 'unknown' || line.verdict === 'unknown') continue;
        expect(verdict, line.id).toBe(line.verdict);
        agreed++;
      }
      expect(agreed).toBeGreaterThan(lines.length * 0.3);
    },
  );
});

describe('positions that a careless pruning gets wrong', () => {
  test('a card must come back from its foundation', () => {
    const piles = {
      t1: '?JS QS',
      t2: '?QC KS',
      t3: 'KC',
      f1: 'AC..JC',
      f2: 'AD..KD',
      f3: 'AH..KH',
      f4: 'AS..TS',
    };
    const position = arrange('klondike', piles);
    const { verdict, moves } = solve(position);
    expect(verdict).toBe('winnable');
    expect(spell(position, moves).some((move) => move.startsWith('f'))).toBe(true);
  });

  test('a card on its own predecessor and on both its parents is buried for good', () => {
    const deadlocked = (t1) => {
      const rest = { t2: 'KC', t3: 'KS', t4: 'KD', t5: 'KH', s: '?QC ?QS ?QD ?QH ?JC ?JD ?JH' };
      const homes = { f1: 'AC..TC', f2: 'AD..9D', f3: 'AH..9H', f4: 'AS..7S' };
      const position = arrange('klondike', { t1, t6: '?TS JS', ...rest, ...homes });
      const fixed = new FixedCards(klondikeRulesOf(position.ruleset));
      return isDeadlocked(fixed, fixed.read(position));
    };
    expect(deadlocked('?TD ?TH ?8S 9S')).toBe(true);
    expect(deadlocked('?TD ?8S ?9S TH')).toBe(false);
  });
});
