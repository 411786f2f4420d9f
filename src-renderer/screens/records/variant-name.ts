import { variantName } from '#shared/games/words';
import { readVariantKey } from '#shared/records/variant';
import { unwrap } from '#shared/result';
import { games } from '../../state/games';
import { worded } from '../../text/words';

/** As in "Klondike (draw 2)". */
export function nameOfVariant(key: string): string {
  const { game, houseRules } = unwrap(readVariantKey(games.value, key));
  return worded(variantName(game, houseRules));
}
