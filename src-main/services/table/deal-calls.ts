import type { ArgumentOf, Handlers } from '#shared/bridge/contract';
import type { GameState, TableUpdate } from '#shared/bridge/table';
import { dealRangeOf, hasDeal } from '#shared/games/deal-numbers';
import type { Game } from '#shared/games/game';
import { checkHouseRules } from '#shared/games/house-rules';
import { message } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';
import type { Core } from '../core';
import type { Launch } from '../services';
import { hasBegun } from './attempt';
import { isUnfinished } from './dealer';
import { dailyKey, type Left } from './slot';

function noSuchDeal({ rules }: Game) {
  const { most, hasNegatives } = dealRangeOf(rules);
  return fail(message('deal-number-out-of-range', { most: String(most), hasNegatives }));
}

/** Asking twice for one deal resumes it, so that a shortcut to a deal loses no progress. */
export function launch(core: Core, request: Launch): Result<TableUpdate | undefined> {
  const { host, table, dealer } = core;
  if (request.game === undefined && request.deal === undefined) return succeed(undefined);
  const named = host.games.named(request.game ?? table.attempt.game.id);
  if (!named.ok) return named;
  const [game, { deal }, asLeft] = [named.value, request, { keepsPause: true }];
  if (deal === undefined) return succeed(dealer.switchTo(game, asLeft));
  if (!hasDeal(game.rules, deal)) return noSuchDeal(game);
  const ownHouseRules = dealer.ownHouseRules(game);
  return succeed(
    dealer.resume(game.id, (attempt) => attempt.deal === deal, asLeft) ??
      dealer.dealAtLaunch({ game, houseRules: {}, ownHouseRules, deal, daily: null }),
  );
}

type DealCall = 'newDeal' | 'restart' | 'switchGame' | 'gameState';

export function dealCalls({ host, table, dealer }: Core): Handlers<DealCall> {
  function newDeal(game: Game, request: ArgumentOf<'newDeal'>): Result<TableUpdate> {
    const { deal, thisDealOnly } = request;
    const own = dealer.ownHouseRules(game);
    if (deal !== undefined && !hasDeal(game.rules, deal)) return noSuchDeal(game);
    const { daily, extra } = table.attempt;
    const isApart = table.slot.name !== game.id;
    if (isApart && !request.game && !deal && !request.houseRules) {
      // A daily challenge or a brought deal has no next deal, and leaving it must not give up the
      // ordinary game.
      const resumed = dealer.resume(game.id, (held) => hasBegun(held) && isUnfinished(held));
      const left: Left =
        daily === null ? { leftBrought: true } : { leftDaily: dailyKey(daily, extra?.tier) };
      return succeed(resumed ?? dealer.dealFresh({ game, houseRules: own }, left));
    }
    const houseRules = checkHouseRules(game, request.houseRules ?? own);
    if (!houseRules.ok) return houseRules;
    const rules = {
      game,
      houseRules: houseRules.value,
      ...(thisDealOnly && { ownHouseRules: own }),
    };
    return succeed(deal ? dealer.deal({ ...rules, deal, daily: null }) : dealer.dealFresh(rules));
  }

  function gameState(game: Game): GameState {
    const held = table.slotNamed(game.id)?.current;
    const resumed = held && isUnfinished(held) ? held : undefined;
    const ownHouseRules = dealer.ownHouseRules(game);
    return {
      revision: (resumed?.game ?? game).revision,
      houseRules: resumed?.houseRules ?? ownHouseRules,
      ownHouseRules,
      resumes: resumed !== undefined,
      onTable: table.slot.name === game.id,
    };
  }

  function withGame<Answer>(id: string, answer: (game: Game) => Result<Answer>) {
    const game = host.games.named(id);
    return game.ok ? answer(game.value) : game;
  }

  return {
    restart: () => succeed(dealer.restart()),
    switchGame: ({ game: id }) => withGame(id, (game) => succeed(dealer.switchTo(game))),
    gameState: ({ game: id }) => withGame(id, (game) => succeed(gameState(game))),
    newDeal: (request) =>
      withGame(request.game ?? table.attempt.game.id, (game) => newDeal(game, request)),
  };
}
