import { isRed, makeFace, rankOf, suitOf, type Card, type Face } from '../../cards/card';
import { ALL_FACES } from '../../rules/relation';
import type { Ruleset } from '../../rules/ruleset';
import type { FoundationSet, Rules, Tableau } from '../../rules/vocabulary';

/**
 * A card as a bit in one of two words: word * 32 + rank * 2 + which twin it is. Twins share a rank
 * and a colour. Cards only ever stack within their word, so a card's parents lie two bits higher.
 */
export type Code = number;

export const MOST_COLUMNS = 10;
const MOST_LAYERS = 7;
export const MOST_IN_STOCK = 30;
const MOST_PASSES = 8;

/** What sets one game of the Klondike family apart from the others. */
export class KlondikeRules {
  readonly ruleset: Ruleset;
  readonly building: 'alternate' | 'color' | 'suit';
  readonly takesBack: boolean;
  /** Cards build by colour but move together only in suit, so it matters which twin is the parent. */
  readonly movesBySuit: boolean;
  /** Drawn singly and without end, the stock is a reserve whose order does not matter. */
  readonly stockIsReserve: boolean;
  readonly codes = new Uint8Array(64);
  readonly faces = new Uint8Array(64);
  /** For each word, by suit * 16 + height, the cards of a foundation that high. */
  readonly home0 = new Int32Array(64);
  readonly home1 = new Int32Array(64);

  constructor(ruleset: Ruleset, building: KlondikeRules['building']) {
    this.ruleset = ruleset;
    this.building = building;
    this.takesBack = ruleset.rules.takeBack === true;
    this.movesBySuit = ruleset.groups === 'suit-run' && building === 'color';
    this.stockIsReserve = ruleset.passes === Infinity && ruleset.draws.at(-1) === 1;
    for (const face of ALL_FACES) {
      const word = (Number(isRed(face)) ^ (building === 'alternate' ? rankOf(face) : 0)) & 1;
      const code = word * 32 + rankOf(face) * 2 + (suitOf(face) >> 1);
      this.codes[face] = code;
      this.faces[code] = face;
      for (let height = rankOf(face) + 1; height < 16; height++) {
        (word ? this.home1 : this.home0)[suitOf(face) * 16 + height] |= 1 << code;
      }
    }
  }

  codeOf(card: Card): Code {
    return this.codes[card & 63];
  }

  codeAt(rank: number, suit: number): Code {
    return this.codes[makeFace(rank, suit)];
  }

  faceOf(code: Code): Face {
    return this.faces[code];
  }
}

const byRuleset = new WeakMap<Ruleset, KlondikeRules | null>();

/** Undefined for rules that the specialised search does not cover. */
export function klondikeRulesOf(ruleset: Ruleset): KlondikeRules | undefined {
  let klondike = byRuleset.get(ruleset);
  if (klondike === undefined) {
    const building = klondikeBuilding(ruleset);
    byRuleset.set(ruleset, (klondike = building ? new KlondikeRules(ruleset, building) : null));
  }
  return klondike ?? undefined;
}

const easedByRules = new WeakMap<KlondikeRules, KlondikeRules>();

/** The game with every stock card within reach and every run free to move. What it loses is lost. */
export function easedRules(klondike: KlondikeRules): KlondikeRules {
  let eased = easedByRules.get(klondike);
  if (!eased) {
    const ruleset = { ...klondike.ruleset, groups: 'run' as const, draws: [1], passes: Infinity };
    easedByRules.set(klondike, (eased = new KlondikeRules(ruleset, klondike.building)));
  }
  return eased;
}

/** How a game builds, if it is Klondike in all but that, its deal and its draws. */
function klondikeBuilding({ rules, groups, passes, draws }: Ruleset) {
  const { tableau, foundations, stock } = rules;
  if (!tableau?.build || foundations?.length !== 1 || stock?.to !== 'waste') return undefined;
  const { suits, ranks } = tableau.build;
  const dealt = tableau.piles.join('').length + (foundations[0].dealt ?? 0);
  const isKlondike =
    isOnePlainPack(rules) &&
    hasPlainColumns(tableau) &&
    isAceToKing(foundations[0]) &&
    ranks === 'down' &&
    (groups === 'run' || (groups === 'suit-run' && suits !== 'alternate')) &&
    saysOnly(tableau.build, ['suits', 'ranks']) &&
    saysOnly(stock, ['to', 'draw', 'passes', 'open']) &&
    typeof rules.takeBack !== 'string' &&
    52 - dealt <= MOST_IN_STOCK &&
    (passes === Infinity ? draws.length === 1 : passes <= MOST_PASSES);
  return isKlondike && suits !== 'any' && suits !== 'other-suit' ? suits : undefined;
}

const isOnePlainPack = ({ decks, suits, without, cells, reserve, redeal, goal }: Rules) =>
  decks === 1 && goal === 'all-home' && !(suits || without || cells || reserve || redeal);

const hasPlainColumns = (tableau: Tableau) =>
  tableau.spaces === 'K' &&
  tableau.piles.length <= MOST_COLUMNS &&
  tableau.piles.every((pile) => pile.length <= MOST_LAYERS) &&
  saysOnly(tableau, ['piles', 'build', 'groups', 'spaces']);

const isAceToKing = (set: FoundationSet) =>
  set.count === 4 &&
  set.base === 'A' &&
  set.suits === 'suit' &&
  set.ranks === 'up' &&
  saysOnly(set, ['count', 'base', 'suits', 'ranks', 'dealt']);

/** Any further rule, also one that the vocabulary gains later, leaves a game to the general search. */
const saysOnly = <T extends object>(part: T, known: readonly (keyof T)[]) =>
  Object.entries(part).every(([key, value]) => !value || known.includes(key as keyof T));
