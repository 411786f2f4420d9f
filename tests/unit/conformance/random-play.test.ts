import { test } from 'vitest';
import { GAMES } from '#shared/games/catalogue';
import { offersDraw } from '#shared/games/house-rules';
import { rulesetOf } from '../../support/arrange';
import { expectToHoldTogether } from '../../support/conformance';

/** `DEALS=20` looks further than every run of the tests can afford to. */
const DEALS = Number(process.env.DEALS ?? 1);

const VARIANTS = [
  ...GAMES.map(({ id }) => [id, {}]),
  ...GAMES.filter((game) => game.tier === 1 && offersDraw(game)).map(({ id }) => [
    id,
    { draw: 2, passes: 2 },
  ]),
];

test.each(VARIANTS)('%s %j holds together under random play', (id, houseRules) => {
  const ruleset = rulesetOf(id, houseRules);
  for (let number = 1; number <= DEALS; number++) expectToHoldTogether(ruleset, number);
});
