import type { Move } from './move';
import { NO_RANK, type Position } from './position';
import type { Draft } from './ruleset';
import { ASSUMPTIONS, type Assumption } from './solving/assumptions';
import { featuresOf, type Features } from './solving/features';
import { plainTableOf } from './solving/plain-table';
import type { Solving } from './solving/solving';
import { styleOf } from './solving/style';

/** What the solver, the hints and safe auto-move know of a game. They never read its rules. */
export interface Traits extends ReturnType<typeof traitsOf> {}

type Assumed = Readonly<Record<Assumption, boolean>>;

export function traitsOf(tables: Draft, mechanisms: readonly Solving[]) {
  const assumes = Object.fromEntries(
    ASSUMPTIONS.map((name) => [name, mechanisms.every(({ promises }) => promises.includes(name))]),
  ) as Assumed;
  const features = featuresOf(tables);
  const all = <Key extends keyof Solving>(key: Key) =>
    mechanisms.flatMap((solving) => (solving[key] === undefined ? [] : [solving[key]]));
  return {
    assumes,
    ...features,
    ...consequencesOf(tables, features, assumes),
    plainTable: plainTableOf(tables),
    style: all('style').at(0) ?? styleOf(tables.rules),
    keyReads: (assumes.plainHomes && all('keyReads').at(0)) || {},
    rowsHeld: all('rowsHeld').at(0),
    dominantMoves: all('dominantMove').filter(({ given }) => given.every((name) => assumes[name])),
    ownDeadEnd: all('deadEnd').find(({ given }) => given.every((name) => assumes[name]))?.test,
    pairing: all('pairing').at(0),
    ordersColumns: all('ordersColumns'),
    columnKinds: Uint8Array.from(all('columnKinds').at(0) ?? tables.piles.tableau.map(() => 0)),
    disturbs: all('disturbs'),
    needsRun: all('needsRun'),
    sendsHome: all('sendsHome').includes(true),
    carriesNothing: all('carriesNothing'),
    keepsBack: all('keepsBack'),
    listDrawn: all('listDrawn'),
    trials: all('tryToWin'),
    shuffles: all('shuffle'),
    costs: all('cost'),
    weighsChances: all('weighsChances').includes(true),
    reasonsForStock: all('reasonForStock'),
    reasonsForMove: all('reasonForMove'),
  };
}

function consequencesOf({ copies, draws }: Draft, features: Features, assumes: Assumed) {
  const drawsCanWait = features.drawsToWaste && assumes.drawsCommute;
  const tableauShrinks = assumes.onlyBuilds && !features.buildsOnCards && !features.fillsSpaces;
  return {
    /** What joins a card to the one below it as well as can be: in Spider, its own suit. */
    bond: features.homeLink ?? features.movingLink,
    /** A draw can always wait until its card is wanted. */
    drawsCanWait,
    /** Every pass is like the last, and the player can always draw on to any card that it shows. */
    stockIsRing:
      drawsCanWait && features.stockCycles && draws.length === 1 && !features.playsStockTop,
    /** The tableau only ever loses cards. */
    tableauShrinks,
    /** So does the reserve, and their heights say everything. */
    onlyShrinks: tableauShrinks && assumes.noReturns,
    /** A card taken back could only ever carry the cards that lay under it at home. */
    takingBackIsVain:
      assumes.homeIsSafe &&
      assumes.plainHomes &&
      assumes.onlyBuilds &&
      features.mirrorsHomes &&
      features.allGoHome &&
      (features.drawsToWaste || !features.turnsStock) &&
      copies.every((count) => count <= 1),
  };
}

/** Whether the order of the tableau piles has stopped mattering. */
export function columnsAreAlike(position: Position): boolean {
  const { assumes, ordersColumns } = position.ruleset.traits;
  for (let index = 0; index < ordersColumns.length; index++) {
    if (ordersColumns[index](position)) return false;
  }
  return assumes.likePlaces;
}

/** Whether a legal move, not yet made, would shuffle cards. */
export function shuffles(position: Position, move: Move): boolean {
  for (const shuffle of position.ruleset.traits.shuffles) {
    if (shuffle.isMadeBy(position, move)) return true;
  }
  return false;
}

/** Whether cards may yet be shuffled. Then any move changes how they will fall. */
export function shuffleIsToCome(position: Position): boolean {
  for (const shuffle of position.ruleset.traits.shuffles) {
    if (shuffle.isToCome(position)) return true;
  }
  return false;
}

export const isChoosingBase = (position: Position): boolean =>
  position.ruleset.traits.choosesBase && position.baseRank === NO_RANK;
