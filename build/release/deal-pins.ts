import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { isFaceDown } from '#shared/cards/card';
import { faceName } from '#shared/cards/names';
import { MAX_DEAL } from '#shared/cards/shuffle';
import type { Game } from '#shared/games/game';
import { numberedDeal } from '#shared/rules/deal';
import { checkMove } from '#shared/rules/legal-moves';
import { makeMove } from '#shared/rules/make-move';
import { REDEAL_MOVE, STOCK_MOVE } from '#shared/rules/move';
import { openingPosition } from '#shared/rules/opening';
import type { Position } from '#shared/rules/position';
import { compile } from '#shared/rules/ruleset';

export const PINS_FILE = new URL('../../tests/fixtures/deal-pins.json', import.meta.url);
export const readPins = (): Record<string, string> => JSON.parse(readFileSync(PINS_FILE, 'utf8'));

const PINNED_DEALS = [1, 2, 617, 1_000_003, MAX_DEAL];
const MOST_STEPS = 120;

/** The pins are hashes of this spelling, so it never changes. */
function tableOf(position: Position): string {
  const spell = (card: number) => (isFaceDown(card) ? '?' : '') + faceName(card);
  return position.ruleset.piles.names
    .map((name, pile) => `${name} ${position.cards(pile).map(spell).join(' ')}`)
    .join();
}

/** Two hashes, of the first revision: of some numbered deals, and of where later deals put the cards. */
export function pinOf(game: Game): string {
  const rules = game.earlierRules[0] ?? game.rules;
  const ruleset = compile(rules);
  const [dealt, later] = [createHash('sha256'), createHash('sha256')];
  for (const number of PINNED_DEALS) {
    const position = openingPosition(ruleset, numberedDeal(ruleset, number));
    dealt.update(tableOf(position));
    for (let step = 0; step < MOST_STEPS; step++) {
      const move = [STOCK_MOVE, REDEAL_MOVE].find((each) => !checkMove(position, each));
      if (move === undefined) break;
      makeMove(position, move);
      if (move === REDEAL_MOVE || rules.stock?.recycle) later.update(tableOf(position));
    }
    later.update(tableOf(position));
  }
  return [dealt, later].map((hash) => hash.digest('hex').slice(0, 10)).join(' ');
}

export const RULE_PINS_FILE = new URL('../../tests/fixtures/rule-pins.json', import.meta.url);
export const readRulePins = (): Record<string, string> =>
  JSON.parse(readFileSync(RULE_PINS_FILE, 'utf8'));

/** A hash of each revision's rules, under a name such as "klondike@1". */
export function rulePinsOf({ id, rules, earlierRules }: Game): [string, string][] {
  const inKeyOrder = (_: string, value: unknown) =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return [...earlierRules, rules].map((each, index) => [
    `${id}@${index + 1}`,
    createHash('sha256').update(JSON.stringify(each, inKeyOrder)).digest('hex').slice(0, 10),
  ]);
}
