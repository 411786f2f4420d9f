import type { Rules } from '../rules/vocabulary';

export const FAMILIES = [
  'Klondike',
  'Spider',
  'FreeCell',
  'Pairing',
  'Golf',
  'Yukon',
  'Forty Thieves',
  'Canfield',
  'Gypsy',
  "Baker's Dozen",
  'Beleaguered Castle',
  'Fan',
  'Montana',
  'Numerica',
  'Raglan',
  'Terrace',
  'Other',
] as const;
export type Family = (typeof FAMILIES)[number];

/** A game that is `replaced` has been edited into another. */
export const OWN_STATES = ['shelved', 'replaced', 'deleted'] as const;

export interface Ownership {
  state: (typeof OWN_STATES)[number];
  /** What the solver made of its first deals, once it has tried them all. */
  share?: { won: number; lost: number; undecided: number };
}

export interface Game {
  /** Permanent: saves, deal codes and scripts all hold it. */
  id: string;
  name: string;
  aliases: readonly string[];
  family: Family;
  /** 1 is expected by everyone, 2 is a classic, 3 a lesser variant. Model-labelled. */
  tier: 1 | 2 | 3;
  /** The id of the game that this one is written as a variant of. */
  variantOf?: string;
  rules: Rules;
  /** 1 as first released, and one more for each correction. Saves and records hold it. */
  revision: number;
  /** The rules of revision 1, 2 and so on, up to the one before this. */
  earlierRules: readonly Rules[];
  /** Present in a game that a player has made. */
  own?: Ownership;
}

/** Whether its deals go by the numbers of Microsoft FreeCell. */
export const hasMicrosoftDeals = ({ rules }: Game): boolean => rules.microsoftDeals === true;
