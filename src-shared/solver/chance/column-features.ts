import { faceOf, isFaceDown, KING, rankOf, suitOf } from '../../cards/card';
import type { Position } from '../../rules/position';
import { BLANK } from '../evaluation/blank';
import type { Needs } from '../evaluation/needs';
import { LOWEST, SEAM, TOPMOST, type Census } from './census';
import { AT } from './features';

const soonestInSuit = new Float64Array(4);

/** Adds one column's features, and enters its cards in the census. */
export function readColumn(
  belief: Position,
  pile: number,
  needs: Needs,
  census: Census,
  values: Float64Array,
): void {
  const { builds, traits } = belief.ruleset;
  const height = belief.height(pile);
  if (height === 0) {
    values[AT.spaces]++;
    return;
  }
  let index = height - 1;
  let depth = 0;
  let heads = 0;
  let run = 1;
  let carries = false;
  for (; index >= 0 && !isFaceDown(belief.cardAt(pile, index)); index--) {
    const face = faceOf(belief.cardAt(pile, index));
    const under = index > 0 ? belief.cardAt(pile, index - 1) : BLANK;
    const isLowest = index === 0 || isFaceDown(under);
    if (face === BLANK) {
      values[AT.turnedUp]++;
      depth++;
      carries = false;
      continue;
    }
    const isBonded = !isLowest && traits.bond.allows(under, face);
    const isBuilt = isBonded || (!isLowest && builds.allows(under, face));
    census.addCard(face, pile, depth, carries, run > 1);
    carries = isBuilt;
    if (isBonded) {
      run++;
      values[AT.bonds]++;
      continue;
    }
    const isKing = rankOf(face) === KING;
    values[AT.runSquares] += run * run;
    values[AT.longestRun] = Math.max(values[AT.longestRun], run);
    if (isKing) values[AT.runsFromKing] += run;
    if (isBuilt) values[AT.seams]++;
    else if (index === 0) values[isKing ? AT.kingsAtBottom : AT.lowBottoms]++;
    else {
      heads++;
      if (isKing) values[isLowest ? AT.kingsOnHidden : AT.kingsAstray]++;
      if (isLowest) values[AT.lowOnHidden] += (KING - rankOf(face)) / KING;
      else if (rankOf(face) > rankOf(under)) values[AT.rises]++;
    }
    const place = (isLowest && index > 0 ? LOWEST : 0) | (depth === 0 ? TOPMOST : 0);
    if (index > 0 || !isKing) census.addHead(face, pile, depth, isBuilt ? place | SEAM : place);
    depth++;
    run = 1;
  }
  addShape(values, height, index + 1, depth, heads);
  addBlocking(belief, pile, index + 1, needs, values);
}

function addShape(
  values: Float64Array,
  height: number,
  hidden: number,
  depth: number,
  heads: number,
): void {
  const ease = 1 / (depth + hidden);
  values[AT.heightSquares] += height * height;
  values[AT.heads] += heads;
  values[AT.headRoots] += Math.sqrt(heads);
  values[AT.easeOfEmptying] += ease;
  values[AT.easiestToEmpty] = Math.max(values[AT.easiestToEmpty], ease);
  if (hidden === 0) {
    if (heads === 0) values[AT.cleanColumns]++;
    if (depth === 1) values[AT.oneRunColumns]++;
    return;
  }
  values[AT.hidden] += hidden;
  values[AT.hiddenRoot] += Math.sqrt(hidden);
  values[AT.hiddenSquares] += hidden * hidden;
  values[AT.hidingColumns]++;
  if (hidden === 1) values[AT.lastHidden]++;
  values[AT.easeOfTurning] += 1 / Math.max(1, depth);
  values[AT.depthOnHidden] += depth;
  values[AT.cardsOnHidden] += height - hidden;
}

/** Cards that lie over those which the foundations need sooner. */
function addBlocking(
  belief: Position,
  pile: number,
  lowest: number,
  { waits }: Needs,
  values: Float64Array,
): void {
  const height = belief.height(pile);
  let soonest = Infinity;
  soonestInSuit[0] = soonestInSuit[1] = soonestInSuit[2] = soonestInSuit[3] = Infinity;
  for (let index = lowest; index < height; index++) {
    const face = faceOf(belief.cardAt(pile, index));
    if (face === BLANK) continue;
    const wait = waits[face];
    if (wait > soonest) values[AT.blocks]++;
    else soonest = wait;
    if (wait > soonestInSuit[suitOf(face)]) values[AT.blocksSuit]++;
    else soonestInSuit[suitOf(face)] = wait;
    values[AT.burial] += (height - 1 - index) / (1 + wait);
  }
}
