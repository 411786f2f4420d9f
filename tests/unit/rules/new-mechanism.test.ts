// A mechanism that Baize does not have, to show that one module and its registration are enough.
import { expect, test } from 'vitest';
import { rankOf } from '#shared/cards/card';
import { findGame } from '#shared/games/catalogue';
import { planTable } from '#shared/layout/plan';
import { english } from '#shared/messages/english';
import { unwrap } from '#shared/result';
import { needs } from '#shared/rules/faults';
import { MECHANISMS } from '#shared/rules/mechanisms/index';
import { fromOf, pileMove, toOf, transferMove } from '#shared/rules/move';
import { undealt } from '#shared/rules/piles';
import { addCounter } from '#shared/rules/position';
import { byPosition } from '#shared/rules/scores/scorecard';
import { ASSUME_NOTHING } from '#shared/rules/solving/solving';
import { checkSource } from '#shared/rules/transfer';

const SWAP = 15;

function checkSwap(position, move) {
  const { rules, piles } = position.ruleset;
  if (!rules.swaps) return 'no-pairs';
  if (position.counter('swaps') === 0) return 'no-redeals-left';
  if (fromOf(move) >= toOf(move) || toOf(move) >= piles.tableau.length) return 'same-pile';
  return checkSource(position, fromOf(move)) ?? checkSource(position, toOf(move));
}

/** A few times in a game two top cards may change places. The goal is a king in the pocket. */
MECHANISMS.swaps = {
  settings: (z) => ({
    rules: { goal: z.enum(['pocketed-king']) },
    swaps: { count: z.int().min(1).max(9) },
  }),
  isUsed: ({ swaps, goal }) => swaps !== undefined || goal === 'pocketed-king',
  faults: ({ swaps }) => [!swaps && needs('goal', 'swaps')],
  piles: () => [{ role: 'cell', dealt: undealt(1), capacity: 1 }],
  moveKinds: [
    {
      code: SWAP,
      gesture: 'pair',
      pattern: /^(t\d+)~(t\d+)$/,
      read: ([first, second]) => pileMove(SWAP, first, second),
      spell: (names, move) => `${names[fromOf(move)]}~${names[toOf(move)]}`,
      check: checkSwap,
      make(position, move) {
        const card = position.pop(fromOf(move));
        position.transfer(toOf(move), fromOf(move), 1);
        position.push(toOf(move), card);
        position.setCounter('swaps', position.counter('swaps') - 1);
      },
    },
  ],
  install(draft) {
    const [pocket] = draft.pilesOf(MECHANISMS.swaps);
    addCounter(draft, 'swaps', draft.rules.swaps.count);
    const checkPocket = (position, from, _, count) =>
      count === 1 && from < draft.piles.tableau.length && rankOf(position.top(from)) === 12
        ? undefined
        : 'full';
    draft.hooks[pocket].checkTarget = checkPocket;
    draft.listers.push((position, moves) => {
      for (const from of draft.piles.tableau) {
        if (!checkSource(position, from) && !checkPocket(position, from, pocket, 1))
          moves.add(transferMove(from, pocket));
        for (const to of draft.piles.tableau) {
          if (!checkSwap(position, pileMove(SWAP, from, to))) moves.add(pileMove(SWAP, from, to));
        }
      }
    });
    draft.cardsToGo = (position) => 1 - position.height(pocket);
    draft.score = byPosition((position) => 100 * position.counter('swaps'));
  },
  solving: () => ASSUME_NOTHING,
  facts: () => [],
};

// These read the list of mechanisms as they load.
const { checkRules } = await import('#shared/rules/check-rules');
const { compile } = await import('#shared/rules/ruleset');
const { numberedDeal } = await import('#shared/rules/deal');
const { openingPosition } = await import('#shared/rules/opening');
const { fingerprint } = await import('#shared/rules/fingerprint');
const { playLine, readMove } = await import('#shared/rules/read-move');
const { positionView } = await import('#shared/play/position-view');
const { layOut } = await import('#shared/layout/layout');
const { solve } = await import('#shared/solver/solve');
const { winsFrom } = await import('#shared/solver/solution');
const { expectToHoldTogether } = await import('../../support/conformance');

const written = { ...findGame('freecell').rules, goal: 'pocketed-king', swaps: { count: 2 } };
const rules = unwrap(checkRules(written));
const opening = (own = rules) => openingPosition(compile(own), numberedDeal(compile(own), 1));

test('its settings join the schema, and its faults are reported', () => {
  const errorOf = (changes) => english.format(checkRules({ ...written, ...changes }).error);
  expect(errorOf({ swaps: { count: 10 } })).toBe('"swaps.count" may be at most 9.');
  expect(errorOf({ swaps: undefined })).toBe('"goal" needs swaps.');
});

test('its pile lies beside the cells, and keeps its own rule', () => {
  expect(layOut(planTable(rules), { width: 800, height: 600 }).places.has('c5')).toBe(true);
  expect(['t1-c4', 't1-c5'].map((move) => readMove(opening(), move).ok)).toEqual([true, false]);
});

test('its move is spelt, counted, scored, hashed and undone', () => {
  const position = opening();
  const before = fingerprint(position);
  expect(positionView(position, { score: 0 }).moves).toContainEqual(
    expect.objectContaining({ move: 't1~t2', kind: 'pair' }),
  );
  unwrap(playLine(position, ['t1~t2', 't1~t2']));
  expect(position.cards(0)).toEqual(opening().cards(0));
  expect(fingerprint(position)).not.toBe(before);
  expect(position.ruleset.score.open(position).score).toBe(0);
  expect(readMove(position, 't1~t2').ok).toBe(false);
  position.rewind(0);
  expect(position.ruleset.score.open(position).score).toBe(200);
});

test('a game without it refuses its move', () => {
  const { error } = readMove(opening(findGame('freecell').rules), 't1~t2');
  expect(english.format(error)).toBe('Cards are not paired in this game.');
});

test('it holds together under random play, and the solver plays it', () => {
  expectToHoldTogether(compile(rules), 1, { turns: 40 });
  const { verdict, moves } = solve(opening(), { maxNodes: 100_000 });
  expect(verdict).toBe('winnable');
  expect(winsFrom(opening(), moves)).toBe(true);
});
