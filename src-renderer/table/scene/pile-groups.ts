import { overlapArea, union, type Box } from '#shared/layout/geometry';
import type { PileView } from '#shared/play/view';
import type { Scene } from './scene';

/** Piles of one kind that lie together, and so can share a label. */
export interface PileGroup {
  kind: PileView['role'] | 'discards';
  /** Of that kind, on the whole table. */
  count: number;
  box: Box;
  /** Its first pile has a plate at its foot. */
  hasPlate: boolean;
}

/** A kind of pile is split into several groups where others lie between. */
export function pileGroups(scene: Scene): PileGroup[] {
  const piles = scene.pilesInPlay.map((pile) => ({
    kind: pile.place.spent ? ('discards' as const) : pile.view.role,
    box: scene.pileBox(pile),
    hasPlate: pile.view.note !== undefined,
  }));
  const groups: PileGroup[] = [];
  for (const { kind, box, hasPlate } of piles) {
    const others = piles.filter((pile) => pile.kind !== kind);
    const isClear = (group: PileGroup) =>
      others.every((other) => overlapArea(union(group.box, box), other.box) === 0);
    const joined = groups.find((group) => group.kind === kind && isClear(group));
    if (joined) joined.box = union(joined.box, box);
    else groups.push({ kind, box, hasPlate, count: piles.length - others.length });
  }
  return groups.reduce(joinOverlapping, []);
}

/** A pyramid is one group, although the box around it takes in the piles at its shoulders. */
function joinOverlapping(groups: PileGroup[], group: PileGroup): PileGroup[] {
  const met = groups.filter(
    ({ kind, box }) => kind === group.kind && overlapArea(box, group.box) > 0,
  );
  const box = met.reduce((whole, each) => union(whole, each.box), group.box);
  return [...groups.filter((each) => !met.includes(each)), { ...group, box }];
}
