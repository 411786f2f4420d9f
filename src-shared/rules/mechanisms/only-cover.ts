import { isFaceDown } from '../../cards/card';
import { message } from '../../messages/message';
import { needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { pairMove, type MoveList } from '../move';
import type { Position } from '../position';
import { INDIFFERENT } from '../solving/assumptions';
import { checkSource } from '../transfer';
import { checkPair, pairsOf } from './discards';
import { overlappingPlaces } from './pyramids';

const settings = (z: Zod) => ({
  /** A face-up card may pair with a free card that is the only one lying on it. */
  tableau: { pairsWithCover: z.boolean().optional() },
});

/** A common way to play Pyramid, which the strict game forbids. */
export const onlyCover: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau }) => Boolean(tableau?.pairsWithCover),
  faults(rules) {
    const field = 'tableau.pairsWithCover';
    const shapes = ['pyramids', 'inverted-pyramid', 'peaks'];
    return [
      !overlappingPlaces(rules.tableau?.shape) &&
        needs(field, ...shapes.map((kind) => `tableau.shape.kind = ${kind}`)),
      !pairsOf(rules) && needs(field, 'discard.by = sum', 'discard.by = rank'),
    ];
  },
  install(draft) {
    draft.freesPartner = freesPartner;
    draft.listers.push(listPairs);
  },
  facts: () => ({
    play: { cover: message('only-cover-rule') },
    details: { groups: message('only-cover-trait') },
    traits: {
      cover: { is: message('only-cover-trait'), otherwise: message('only-cover-strict-trait') },
    },
  }),
  // A card leaves while it is covered, which neither `plainHomes` nor `plainMoves` allows.
  solving: () => ({
    promises: [...INDIFFERENT, 'onlyBuilds', 'noReturns', 'irreversible'],
  }),
};

function freesPartner(position: Position, under: number, over: number): boolean {
  if (!position.ruleset.covers![under]?.includes(over)) return false;
  if (position.height(over) === 0 || position.height(under) === 0) return false;
  if (isFaceDown(position.top(under))) return false;
  const mark = position.mark();
  position.pop(over);
  const isFreed = !checkSource(position, under);
  position.rewind(mark);
  return isFreed;
}

function listPairs(position: Position, moves: MoveList): void {
  const { covers, piles } = position.ruleset;
  for (const under of piles.tableau) {
    if (position.height(under) === 0) continue;
    for (const over of covers![under]) {
      if (checkSource(position, over) || checkPair(position, under, over)) continue;
      if (freesPartner(position, under, over)) moves.add(pairMove(under, over));
    }
  }
}
