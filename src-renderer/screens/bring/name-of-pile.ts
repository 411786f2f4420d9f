import { pileName } from '#shared/cards/words';
import type { Ruleset } from '#shared/rules/ruleset';

export function nameOfPile({ piles, traits }: Ruleset, pile: number) {
  const role = piles.roles[pile];
  const kind = role !== 'tableau' ? role : traits.isShaped ? 'pile' : 'column';
  const isOnly = piles.roles.indexOf(role) === piles.roles.lastIndexOf(role);
  return pileName(kind, isOnly ? undefined : pile - piles.roles.indexOf(role) + 1);
}
