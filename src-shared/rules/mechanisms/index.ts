import type { Mechanism } from '../mechanism';
import type { Rules } from '../vocabulary';
import { accordion } from './accordion';
import { arrangedDeals } from './arranged-deals';
import { autoDraw } from './auto-draw';
import { building } from './building';
import { buriedDraws } from './buried-draws';
import { builtWaste } from './built-waste';
import { cells } from './cells';
import { chosenBase } from './chosen-base';
import { circling } from './circling';
import { clearing } from './clearing';
import { clock } from './clock';
import { closingUp } from './closing-up';
import { courtFrame } from './court-frame';
import { deadKings } from './dead-kings';
import { dealtCells } from './dealt-cells';
import { dealtRows } from './dealt-rows';
import { directions } from './directions';
import { discards } from './discards';
import { endsAtBase } from './ends-at-base';
import { earlyRefills } from './early-refills';
import { filling } from './filling';
import { forcedWaste } from './forced-waste';
import { foundations } from './foundations';
import { founders } from './founders';
import { freeEnds } from './free-ends';
import { gallery } from './gallery';
import { gaps } from './gaps';
import { gathering } from './gathering';
import { golfStock } from './golf-stock';
import { grid } from './grid';
import { groups } from './groups';
import { homeSuits } from './home-suits';
import { jokers } from './jokers';
import { kingPiles } from './king-piles';
import { kingsFirst } from './kings-first';
import { lastRow } from './last-row';
import { heap } from './heap';
import { jackSwap } from './jack-swap';
import { leftward } from './leftward';
import { line } from './line';
import { loop } from './loop';
import { offeredBase } from './offered-base';
import { onlyCover } from './only-cover';
import { osmosis } from './osmosis';
import { pack } from './pack';
import { pocket } from './pocket';
import { pyramids } from './pyramids';
import { ranks } from './ranks';
import { redeals } from './redeals';
import { refills } from './refills';
import { reserve } from './reserve';
import { restrictions } from './restrictions';
import { runs } from './runs';
import { scoring } from './scoring';
import { sets } from './sets';
import { skimming } from './skimming';
import { squares } from './squares';
import { stakes } from './stakes';
import { starters } from './starters';
import { stock } from './stock';
import { stretches } from './stretches';
import { tableau } from './tableau';
import { takeBack } from './take-back';
import { waits } from './waits';
import { wall } from './wall';
import { waste } from './waste';
import { wholeRuns } from './whole-runs';
import { widerBuilding } from './wider-building';
import { writtenOrder } from './written-order';
import { zones } from './zones';

/** Installed in this order, so each comes after those that it builds on. Moves are listed in it too. */
export const MECHANISMS = {
  pack,
  tableau,
  grid,
  pyramids,
  heap,
  discards,
  onlyCover,
  foundations,
  starters,
  wholeRuns,
  deadKings,
  writtenOrder,
  jokers,
  osmosis,
  chosenBase,
  building,
  groups,
  kingsFirst,
  endsAtBase,
  buriedDraws,
  widerBuilding,
  directions,
  homeSuits,
  accordion,
  clock,
  cells,
  pocket,
  reserve,
  stock,
  waste,
  dealtRows,
  lastRow,
  offeredBase,
  kingPiles,
  circling,
  golfStock,
  closingUp,
  line,
  gathering,
  refills,
  autoDraw,
  sets,
  founders,
  leftward,
  stretches,
  freeEnds,
  earlyRefills,
  builtWaste,
  forcedWaste,
  squares,
  wall,
  redeals,
  gaps,
  loop,
  gallery,
  zones,
  restrictions,
  takeBack,
  arrangedDeals,
  dealtCells,
  skimming,
  jackSwap,
  clearing,
  filling,
  runs,
  ranks,
  waits,
  courtFrame,
  stakes,
  scoring,
};

export type MechanismName = keyof typeof MECHANISMS;

export const mechanismNamesOf = (rules: Rules): MechanismName[] =>
  (Object.keys(MECHANISMS) as MechanismName[]).filter((name) => MECHANISMS[name].isUsed(rules));

export const usedMechanisms = (rules: Rules): Mechanism[] =>
  mechanismNamesOf(rules).map((name) => MECHANISMS[name]);
