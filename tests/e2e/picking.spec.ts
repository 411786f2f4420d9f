import { readFileSync } from 'node:fs';
import { findGame } from '#shared/games/catalogue';
import { formatMove } from '#shared/rules/notation';
import { dealOf } from '../../build/solver/solving';
import { unpackLine } from '../../build/survey/won-deals';
import { expect, test } from './harness/test';

const WON_DEALS = JSON.parse(readFileSync('tests/fixtures/won-deals.json', 'utf8'));
const settings = { autoMove: 'off', animationSpeed: 'instant' } as const;

/** `WIN=decade,treize` plays other games' recorded wins. */
const GAMES = process.env.WIN?.split(',') ?? ['triple-alliance', 'cribbage-squares', 'wall'];

for (const game of GAMES) {
  test(`${game} is won with the mouse`, async ({ baize }) => {
    const [deal, packed] = WON_DEALS[game];
    const position = dealOf(findGame(game)!, deal);
    const line = unpackLine(position, packed);
    const page = await baize.open({ game, deal, settings });
    await baize.table.play(...line.map((move) => formatMove(position.ruleset.piles, move)));
    await expect(page.locator('.table-speech')).toContainText('You won.');
  });
}
