import { isRed, JOKER, makeFace, rankOf, suitOf, type Card, type Face } from '../../cards/card';
import { ALL_FACES } from '../../rules/relation';
import type { Ruleset } from '../../rules/ruleset';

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
    this.takesBack = ruleset.traits.takesBack;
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
function klondikeBuilding({ traits, piles, copies, passes, draws }: Ruleset) {
  const { assumes, buildsBy } = traits;
  const isKlondike =
    assumes.asInKlondike &&
    traits.buildsHome &&
    traits.drawsToWaste &&
    copies.every((count, face) => count === (face === JOKER ? 0 : 1));
  const fitsBoard =
    piles.tableau.length <= MOST_COLUMNS &&
    traits.tallestDealt <= MOST_LAYERS &&
    traits.cardsLeftOver <= MOST_IN_STOCK &&
    (passes === Infinity ? draws.length === 1 : passes <= MOST_PASSES);
  const isKnown = buildsBy === 'alternate' || buildsBy === 'color' || buildsBy === 'suit';
  return isKlondike && fitsBoard && isKnown ? buildsBy : undefined;
}
