import { signal } from '@preact/signals';
import type { BroughtDeal } from '#shared/boards/brought-deal';
import { dealOfSetUp, emptySetUp, type SetUp } from '#shared/boards/set-up';
import type { Game } from '#shared/games/game';
import { withHouseRules, type HouseRules } from '#shared/games/house-rules';
import { succeed, type Result } from '#shared/result';
import { spellDeal } from '#shared/rules/deal-cards';
import { compile } from '#shared/rules/ruleset';
import { games } from '../../state/games';
import { currentGame, view } from '../../state/table';

export interface Draft {
  game: Game;
  houseRules: HouseRules;
  setUp: SetUp;
}

/** It outlives the dialog, so that a stray Escape costs no cards. */
const kept = signal<Draft | undefined>(undefined);

export const draftOf = (game: Game, houseRules: HouseRules = {}, isMidGame = false): Draft => ({
  game,
  houseRules,
  setUp: emptySetUp(compile(withHouseRules(game, houseRules)), isMidGame),
});

const cardsPlaced = (draft: Draft | undefined) => draft?.setUp.piles.flat().length ?? 0;

/** What was on the table when it was cleared, or given to another game, until a card is placed. */
export const cleared = signal<Draft | undefined>(undefined);

export function keepDraft(draft: Draft): void {
  if (cardsPlaced(draft) > 0) cleared.value = undefined;
  else if (cardsPlaced(kept.peek()) > 1) cleared.value = kept.peek();
  kept.value = draft;
}

/** The one that was left, unless its game has since been changed or deleted. */
export function currentDraft(): Draft {
  const draft = kept.value;
  if (draft && games.value.find(draft.game.id)?.revision === draft.game.revision) return draft;
  const onTable = games.value.find(currentGame.value.id);
  return onTable ? draftOf(onTable, view.value.houseRules) : draftOf(games.value.list()[0]);
}

export function dealOfDraft({ game, houseRules, setUp }: Draft): Result<BroughtDeal> {
  const deal = dealOfSetUp(setUp);
  if (!deal.ok) return deal;
  const cards = spellDeal(setUp.ruleset, deal.value);
  return succeed({ game: game.id, houseRules, cards, moves: [] });
}
