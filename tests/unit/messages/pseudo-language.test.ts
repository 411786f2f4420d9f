import { expect, test } from 'vitest';
import { idOf } from '#shared/cards/card';
import { seededRandom } from '#shared/cards/shuffle';
import { describeGame } from '#shared/describe/describe';
import { summarise } from '#shared/describe/summary';
import { CATALOGUE } from '#shared/games/catalogue';
import { checkHouseRules } from '#shared/games/house-rules';
import { gameKind, variantName } from '#shared/games/words';
import { loadWords, PSEUDO_LANGUAGE } from '#shared/messages/languages';
import { tapMove } from '#shared/play/best-place';
import { numberedDeal } from '#shared/rules/deal';
import { makeMove } from '#shared/rules/make-move';
import { pairMove, REDEAL_MOVE, STOCK_MOVE, transferMove } from '#shared/rules/move';
import { openingPosition } from '#shared/rules/opening';
import { allowMove } from '#shared/rules/read-move';
import { compile } from '#shared/rules/ruleset';
import { bypassed } from '../../support/bypassed';
import { randomMove } from '../../support/random-play';

const words = await loadWords(PSEUDO_LANGUAGE);
const plainOf = (texts) => texts.filter((text) => bypassed(words.format(text)).length > 0);

test('plain words are found, and names and keys are not', () => {
  expect(bypassed('Ĝö ţö ‹Klondike›, F1 öŕ Z, and Spider')).toEqual(['and', 'Spider']);
});

test("every game's rules page and tile are worded by messages", () => {
  const texts = CATALOGUE.list().flatMap((game) =>
    [{}, { draw: 2, passes: 4 }]
      .filter((houseRules) => checkHouseRules(game, houseRules).ok)
      .flatMap((houseRules) => {
        const { related, ...sections } = describeGame(CATALOGUE, game, houseRules, words);
        return [
          variantName(game, houseRules),
          gameKind(game),
          summarise(game, words),
          ...Object.values(sections).flat(),
          ...related.flatMap(({ name, difference }) => [name, difference]),
        ];
      }),
  );
  expect(texts.length).toBeGreaterThan(5000);
  expect(plainOf(texts)).toEqual([]);
});

test("every game's refusals are worded by messages", () => {
  const random = seededRandom(1);
  const refusals = new Set();
  for (const { rules } of CATALOGUE.list()) {
    const ruleset = compile(rules);
    const position = openingPosition(ruleset, numberedDeal(ruleset, 1));
    const anyPile = () => random(ruleset.piles.names.length);
    for (let turn = 0; turn < 12; turn++) {
      const [from, to] = [anyPile(), anyPile()];
      const tries = [
        transferMove(from, to, 1 + random(2)),
        pairMove(from, to),
        STOCK_MOVE,
        REDEAL_MOVE,
      ];
      const card = position.cards(from).at(random(2) - 1);
      const answers = tries.map((move) => allowMove(position, move));
      if (card !== undefined) answers.push(tapMove(position, idOf(card)));
      for (const { ok, error } of answers) if (!ok) refusals.add(words.format(error));
      const move = randomMove(position, random);
      if (move !== undefined) makeMove(position, move);
    }
  }
  expect(refusals.size).toBeGreaterThan(300);
  expect(plainOf([...refusals])).toEqual([]);
});
