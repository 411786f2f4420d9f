// The one published share that the survey contradicts, checked by a search with rules of its own.
import { expect, test } from 'vitest';
import { findGame } from '#shared/games/catalogue';
import { numberedDeal } from '#shared/rules/deal';
import { spellDeal } from '#shared/rules/deal-cards';
import { solve } from '#shared/solver/solve';
import { winRange } from '#shared/survey/win-share';
import { rulesetOf } from '../../support/arrange';
import { PUBLISHED } from '../../../build/survey/published';
import { dealOf } from '../../../build/solver/solving';

const DEALS = 5000;
const MOST_POSITIONS = 100;

const rankOf = (card) => 'A23456789TJQK'.indexOf(card[0]);
const takes = (under, card) => rankOf(under) === rankOf(card) + 1;

function* successors(columns) {
  for (const [from, column] of columns.entries()) {
    for (let start = column.length - 1; start >= 0; start--) {
      const [card, next] = column.slice(start);
      if (next && (next[1] !== card[1] || !takes(card, next))) break;
      for (const [to, target] of columns.entries()) {
        if (to === from || (target.length > 0 && !takes(target.at(-1), card))) continue;
        yield columns
          .with(from, column.slice(0, start))
          .with(to, target.concat(column.slice(start)));
      }
    }
  }
}

/** No suit can be put together in so few positions, so running out of them is a loss. */
function soonRunsOut(opening) {
  const reached = new Map([[opening.join('|'), opening]]);
  for (const columns of reached.values()) {
    for (const next of successors(columns)) reached.set(next.join('|'), next);
    if (reached.size > MOST_POSITIONS) return false;
  }
  return true;
}

test('more deals of Simple Simon run out of moves than its published share allows', () => {
  const [game, ruleset] = [findGame('simple-simon'), rulesetOf('simple-simon')];
  const dead = Array.from({ length: DEALS }, (_, index) => index + 1).filter((number) =>
    soonRunsOut(spellDeal(ruleset, numberedDeal(ruleset, number)).tableau),
  );
  const { high } = winRange({ won: 0, lost: dead.length, undecided: DEALS - dead.length });
  const { percent, within } = PUBLISHED.find((row) => row.game === game.id);
  expect(high * 100).toBeLessThan(percent - within);
  const verdicts = dead.map((number) => solve(dealOf(game, number), { maxNodes: 5000 }).verdict);
  expect(new Set(verdicts)).toEqual(new Set(['unwinnable']));
});
