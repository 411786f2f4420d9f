import { NO_CARD, rankOf, type Face } from '../cards/card';
import type { Ruleset } from '../rules/ruleset';

/** The faces of the pack that are not among these, each as often as it is lacking. */
export function cardsLacking({ copies }: Ruleset, faces: readonly Face[]): Face[] {
  const counts = Array.from(copies);
  for (const face of faces) counts[face]--;
  return counts.flatMap((count, face) => Array<Face>(Math.max(0, count)).fill(face));
}

/** A search that has not ended by then is of cards that were never played in a row. */
const MOST_STEPS = 50_000;

/**
 * An order in which cards could have been played to a game's one foundation, ending on `top`.
 * Undefined if there is none, which is how a card that was merely left out shows itself.
 */
export function orderPlayed(ruleset: Ruleset, under: Face[], top: Face): Face[] | undefined {
  const { builds } = ruleset.foundations[ruleset.piles.foundations[0]];
  const failed = new Set<string>();
  // Suits matter only to the first card, so of each other rank one card is tried.
  const kindOf = (face: Face) => rankOf(face) * 2 + Number(builds.allows(NO_CARD, face));

  function leadUpTo(over: Face, left: Face[]): Face[] | undefined {
    if (left.length === 0) return builds.allows(NO_CARD, over) ? [over] : undefined;
    const key = String.fromCharCode(kindOf(over), ...left.map(kindOf));
    if (failed.has(key) || failed.size > MOST_STEPS) return undefined;
    failed.add(key);
    const canLead = (face: Face) => left.some((other) => builds.allows(other, face));
    if (left.filter((face) => !canLead(face)).length > 1) return undefined;
    const ofRank = (face: Face) => left.filter((other) => rankOf(other) === rankOf(face)).length;
    const choices = left.filter((face) => builds.allows(face, over));
    for (const face of choices.sort((one, other) => ofRank(other) - ofRank(one))) {
      const order = leadUpTo(face, left.toSpliced(left.indexOf(face), 1));
      if (order) return [...order, over];
    }
    return undefined;
  }
  return leadUpTo(top, under);
}
