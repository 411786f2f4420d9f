import type { Rules } from '../../rules/vocabulary';
import type { Family, Game, Ownership } from '../game';
import { registryOf, type Registry } from '../registry';

/** A game as a player makes it, and as its file holds it. */
export interface Design {
  name: string;
  family: Family;
  /** The id of the game that it was made from. */
  basedOn?: string;
  rules: Rules;
}

/** A design that the app keeps. Its id follows from its rules, so those never change. */
export interface OwnGame extends Design, Ownership {
  id: string;
}

export const OWN_PREFIX = 'own-';
export const OWN_HASH_LENGTH = 10;

export const isOwnId = (id: string): boolean => id.trim().toLowerCase().startsWith(OWN_PREFIX);

export const gameOf = ({ id, name, family, basedOn, rules, state, share }: OwnGame): Game => ({
  id,
  name,
  aliases: [],
  family,
  tier: 3,
  variantOf: basedOn,
  rules,
  revision: 1,
  earlierRules: [],
  own: { state, share },
});

export const designOf = ({ id, name, family, variantOf, rules, own }: Game): Design => ({
  name,
  family,
  basedOn: own ? variantOf : id,
  rules,
});

/** Only the shelved ones are listed, but all can be found, for their saves and records. */
export function withOwnGames(catalogue: Registry, kept: readonly OwnGame[]): Registry {
  const own = registryOf(kept.map(gameOf));
  const holderOf = (id: string) => (own.named(id).ok ? own : catalogue);
  let listed: Game[] | undefined;
  return {
    list: () =>
      (listed ??= [...catalogue.list(), ...own.list().filter((game) => !isRetired(game))]),
    find: (id) => holderOf(id).find(id),
    named: (id) => holderOf(id).named(id),
    atRevision: (id, revision) => holderOf(id).atRevision(id, revision),
  };
}

/** Whether a game of the player's own has been deleted, or edited into another. */
export const isRetired = ({ own }: Game): boolean => own !== undefined && own.state !== 'shelved';

/** What a position line needs besides `game`, so that it can be read where the game is unknown. */
export const carriedRules = ({ own, name, rules }: Game): { name?: string; rules?: Rules } =>
  own ? { name, rules } : {};
