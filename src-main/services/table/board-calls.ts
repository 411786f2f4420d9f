import type { BroughtDeal } from '#shared/boards/brought-deal';
import type { boardCalls as calls } from '#shared/bridge/boards';
import type { Handlers } from '#shared/bridge/contract';
import { isUnseen } from '#shared/cards/card';
import { BROUGHT } from '#shared/games/deal-numbers';
import type { Game } from '#shared/games/game';
import { checkHouseRules } from '#shared/games/house-rules';
import { checkDesign } from '#shared/games/own/check-design';
import { designOf } from '#shared/games/own/own-game';
import { gameFrom } from '#shared/games/own/same-rules';
import { message } from '#shared/messages/message';
import { Play } from '#shared/play/play';
import { ORIGINS } from '#shared/records/origins';
import { fail, succeed, type Result } from '#shared/result';
import { readDeal } from '#shared/rules/deal-cards';
import { isWon } from '#shared/rules/goal';
import type { Core } from '../core';
import { newAttempt, rulesetOf, type Attempt } from './attempt';
import { isUnfinished } from './dealer';
import { BROUGHT_SLOT } from './slot';

function gameOf({ host }: Core, { game, name, rules }: BroughtDeal): Result<Game> {
  if (!rules || host.games.find(game)) return host.games.named(game);
  const design = checkDesign({ name, rules });
  return design.ok ? succeed(gameFrom(design.value)) : design;
}

function attemptAt(core: Core, brought: BroughtDeal): Result<Attempt> {
  const game = gameOf(core, brought);
  if (!game.ok) return game;
  const houseRules = checkHouseRules(game.value, brought.houseRules);
  if (!houseRules.ok) return houseRules;
  const choice = { game: game.value, houseRules: houseRules.value, deal: BROUGHT, daily: null };
  const ruleset = rulesetOf(choice);
  const deal = readDeal(ruleset, brought.cards);
  if (!deal.ok) return deal;
  const { moves } = brought;
  const play = Play.restore(ruleset, deal.value, moves, moves.length);
  if (!play.ok) return play;
  // Moves that win are left for Redo to step through.
  if (isWon(play.value.position)) play.value.undoTo(0);
  if (isWon(play.value.position)) return fail(message('board-already-won'));
  const origins = moves.map((turn) => ORIGINS.unknown.repeat(turn.split(' ').length));
  const attempt = newAttempt(choice, () => core.host.now(), deal.value);
  return succeed({ ...attempt, play: play.value, origins });
}

/** Deals that come as text or are set up by hand, and positions that leave as text. */
export function boardCalls(core: Core, markAssisted: () => void): Handlers<keyof typeof calls> {
  const { host, ownGames, table, dealer } = core;
  return {
    async readBoard({ text }) {
      const { fittingGames } = await import('#shared/boards/fitting-games');
      return fittingGames(host.games, text, table.attempt.game);
    },
    bringDeal(brought) {
      const attempt = attemptAt(core, brought);
      if (!attempt.ok) return attempt;
      // A game that has come with its rules goes on the shelf of the player's own.
      const { game } = attempt.value;
      const shelved = host.games.find(game.id) ? undefined : ownGames.shelve(designOf(game));
      return shelved?.ok === false ? shelved : succeed(dealer.bring(attempt.value));
    },
    broughtGame() {
      const held = table.slot.name !== BROUGHT_SLOT && table.slotNamed(BROUGHT_SLOT)?.current;
      return succeed(held && isUnfinished(held) ? held.game.id : null);
    },
    resumeBrought() {
      const resumed = dealer.resume(BROUGHT_SLOT, isUnfinished);
      return resumed ? succeed(resumed) : fail(message('board-none-brought'));
    },
    async positionText({ seesEveryCard }) {
      const { writePosition } = await import('#shared/boards/write-position');
      if (table.paused) return fail(message('table-is-paused'));
      const { game, houseRules, play, assisted, wonAt } = table.attempt;
      const { position } = play;
      const hasUnseen = position.ruleset.piles.names.some((_, pile) =>
        position.cards(pile).some(isUnseen),
      );
      if (hasUnseen && !assisted && wonAt === null) {
        if (!seesEveryCard) return succeed(null);
        markAssisted();
      }
      return succeed(writePosition(game, houseRules, position));
    },
  };
}
