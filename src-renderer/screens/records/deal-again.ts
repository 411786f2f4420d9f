import type { BroughtDeal } from '#shared/boards/brought-deal';
import { isBrought } from '#shared/games/deal-numbers';
import { message } from '#shared/messages/message';
import type { GameRecord } from '#shared/records/game-record';
import { readVariantKey } from '#shared/records/variant';
import { fail, unwrap } from '#shared/result';
import { bridge } from '../../bridge/client';
import { playDaily } from '../../state/daily';
import { games } from '../../state/games';
import { reportFailure } from '../../state/notices';
import { bringDeal } from '../bring/bring';
import { dealGame } from '../play-game';

async function bringAgain(
  { id, startedAt }: GameRecord,
  rules: Omit<BroughtDeal, 'cards' | 'moves'>,
) {
  const played = await bridge.call('pastGame', { id, startedAt });
  const cards = played.ok && played.value.cards;
  if (cards) bringDeal({ ...rules, cards, moves: [] });
  else reportFailure('screen', played.ok ? fail(message('record-moves-not-kept')) : played);
}

/** A daily challenge is dealt in its own place, so that it displaces no ordinary game. */
export function dealAgain(record: GameRecord): void {
  const { variant, deal, daily } = record;
  const { game, houseRules } = unwrap(readVariantKey(games.value, variant));
  if (isBrought(record)) void bringAgain(record, { game: game.id, houseRules });
  else if (daily === null) void dealGame(game, { houseRules, deal, thisDealOnly: true });
  else playDaily(daily, { again: true });
}
