import { findGame } from '#shared/games/catalogue';
import { legalMoves } from '#shared/rules/legal-moves';
import { formatMove } from '#shared/rules/notation';
import { dealOf } from '../../build/solver/solving';
import { expect, test } from './harness/test';

test('a drag draws out a buried card, and a click does not', async ({ baize }) => {
  const game = 'three-shuffles-and-a-draw';
  const position = dealOf(findGame(game)!, 1);
  const draw = legalMoves(position)
    .map((move) => formatMove(position.ruleset.piles, move))
    .find((move) => move.endsWith('@2'))!;
  const [from, to] = draw.split(/[-@]/);
  const page = await baize.open({ game, deal: 1, settings: { autoMove: 'off' } });
  const { table } = baize;
  const before = await table.piles();
  const [bottom, buried, top] = before[from];

  await table.click(from, 2);
  await expect(page.locator('.remark')).toContainText('covered');
  await table.play(draw);
  expect(await table.piles()).toEqual({
    ...before,
    [from]: [bottom, top],
    [to]: [...before[to], buried],
  });
});
