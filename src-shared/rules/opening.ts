import { FACE_DOWN, makeCard, UNSEEN } from '../cards/card';
import { scramble } from '../cards/shuffle';
import type { Deal } from './deal';
import { Position } from './position';
import type { Ruleset } from './ruleset';
import { followUp } from './transfer';

/** Lays out a deal that is known to be one of this game's. Others go through `checkDeal` first. */
export function openingPosition(ruleset: Ruleset, deal: Deal): Position {
  const { dealing } = ruleset;
  const { patterns, counters } = deal.midGame ?? ruleset;
  const position = new Position(ruleset, counters);
  let id = 0;
  deal.forEach((faces, pile) => {
    faces.forEach((face, index) => {
      const isHidden = dealing.hidden.includes(pile) || patterns[pile][index] === 'd';
      position.push(pile, makeCard(id++, face) | (isHidden ? FACE_DOWN | UNSEEN : 0));
      position.seed = scramble(position.seed + face + 1);
    });
  });
  if (!deal.midGame) for (const effect of dealing.opening) effect(position);
  followUp(position);
  position.forget();
  return position;
}
