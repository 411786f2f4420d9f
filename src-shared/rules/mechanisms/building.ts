import { NO_CARD } from '../../cards/card';
import { message } from '../../messages/message';
import { needs } from '../faults';
import { countUpTo, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { transferMove, type MoveList } from '../move';
import type { Check } from '../objection';
import type { Position } from '../position';
import { sequenceFields, WantedFaces } from '../relation';
import { checkSource, checkTarget } from '../transfer';
import { longestGroup } from './groups';
import { wouldRefill } from './refills';
import { columnsAreAlike, fitsOn } from './tableau';
import { needsWaste } from './waste';

const settings = (z: Zod) => ({
  tableau: {
    /** Absent where nothing may be built on a card. */
    build: z.strictObject(sequenceFields(z)).optional(),
    /** Only the drawn card may be put on the tableau, so a placed card can only go home. */
    onlyFromWaste: z.boolean().optional(),
    /** The same limit, for empty piles alone. */
    spacesFromWaste: z.boolean().optional(),
    /** While the reserve has cards, only they may fill an empty pile. */
    spacesFromReserve: z.boolean().optional(),
    /** An empty pile takes one card, never a group. */
    spacesTakeOne: z.boolean().optional(),
    /** The most cards that a pile may hold. */
    limit: countUpTo(z, MOST.dealtToPile).optional(),
  },
});

/** Putting cards on the tableau, in every game that has no `play` of its own there. */
export const building: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau }) => tableau !== undefined && !tableau.play,
  faults(rules) {
    const {
      piles,
      onlyFromWaste,
      spacesFromWaste,
      spacesFromReserve,
      limit = Infinity,
    } = rules.tableau!;
    const field = 'tableau.piles';
    return [
      onlyFromWaste && needsWaste('tableau.onlyFromWaste', rules),
      spacesFromWaste && needsWaste('tableau.spacesFromWaste', rules),
      spacesFromReserve && !rules.reserve && needs('tableau.spacesFromReserve', 'reserve'),
      piles.some(({ length }) => length > limit) && {
        field,
        problem: message('fault-pile-too-long', { field, most: limit }),
      },
    ];
  },
  install({ rules, piles, hooks, listers }) {
    for (const pile of piles.tableau) hooks[pile].checkTarget = checkBuild;
    if (rules.tableau?.build || rules.tableau?.spaces !== 'none') listers.push(listBuilds);
  },
};

/** Whether a tableau pile takes `count` cards that are free to move together. */
function checkBuild(position: Position, from: number, to: number, count: number): Check {
  const { rules, piles } = position.ruleset;
  const tableau = rules.tableau!;
  const source = piles.roles[from];
  const height = position.height(to);
  if (source === 'reserve' && rules.reserve?.homeOnly) return 'home-only';
  if (tableau.onlyFromWaste && source !== 'waste') return 'from-waste-only';
  if (!fitsOn(position, to, position.fromTop(from, count))) return 'misfit';
  if (tableau.limit !== undefined && height + count > tableau.limit) return 'full';
  if (height === 0) {
    if (tableau.spacesFromWaste && source !== 'waste') return 'space-from-waste';
    if (tableau.spacesTakeOne && count > 1) return 'space-takes-one';
    if (tableau.spacesFromReserve && source !== 'reserve' && position.countIn(piles.reserve) > 0) {
      return 'space-from-reserve';
    }
  }
  return undefined;
}

const wanted = new WantedFaces();

function listBuilds(position: Position, moves: MoveList, distinct: boolean): void {
  const { piles, sources, builds } = position.ruleset;
  const targets = piles.tableau.length;
  wanted.clear();
  for (let to = 0; to < targets; to++) wanted.add(builds, position.top(to));
  const oneSpace = distinct && columnsAreAlike(position);

  for (const from of sources) {
    if (checkSource(position, from)) continue;
    const longest = from < targets ? longestGroup(position, from) : 1;
    for (let count = 1; count <= longest; count++) {
      const card = position.fromTop(from, count);
      if (!wanted.has(card)) continue;
      let skipSpaces = oneSpace && onlyShiftsPile(position, from, count);
      for (let to = 0; to < targets; to++) {
        const top = position.top(to);
        if (to === from || !builds.allows(top, card)) continue;
        if (top === NO_CARD) {
          if (skipSpaces) continue;
          skipSpaces = oneSpace;
        }
        if (!checkTarget(position, from, to, count)) moves.add(transferMove(from, to, count));
      }
    }
  }
}

/** Whether moving these cards to an empty pile would just leave another one empty. */
export const onlyShiftsPile = (position: Position, from: number, count: number): boolean =>
  position.ruleset.piles.roles[from] === 'tableau' &&
  count === position.height(from) &&
  !wouldRefill(position, from);
