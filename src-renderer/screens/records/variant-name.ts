import { CATALOGUE } from '#shared/games/catalogue';
import { readVariantKey } from '#shared/records/variant';
import { unwrap } from '#shared/result';
import { formatHouseRules } from '../../text/format';

/** As in "Klondike (draw 2)". */
export function variantName(key: string): string {
  const { game, houseRules } = unwrap(readVariantKey(CATALOGUE, key));
  const rules = formatHouseRules(houseRules);
  return rules ? `${game.name} (${rules})` : game.name;
}
