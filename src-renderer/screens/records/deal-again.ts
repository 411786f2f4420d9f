import type { GameRecord } from '#shared/records/game-record';
import { readVariantKey } from '#shared/records/variant';
import { unwrap } from '#shared/result';
import { playDaily } from '../../state/daily';
import { games } from '../../state/games';
import { dealGame } from '../play-game';

/** A daily challenge is dealt in its own place, so that it displaces no ordinary game. */
export function dealAgain({ variant, deal, daily }: GameRecord): void {
  const { game, houseRules } = unwrap(readVariantKey(games.value, variant));
  if (daily === null) void dealGame(game, { houseRules, deal, thisDealOnly: true });
  else playDaily(daily, { again: true });
}
