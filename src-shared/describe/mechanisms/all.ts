import type { Rules } from '../../rules/vocabulary';
import { present, type Facts } from '../facts';
import { accordionFacts } from './accordion';
import { buildingFacts } from './building';
import { cellFacts } from './cells';
import { clockFacts } from './clock';
import { dealingFacts } from './dealing';
import { discardFacts } from './discards';
import { eitherWayFacts } from './either-way';
import { foundationFacts } from './foundations';
import { gapFacts } from './gaps';
import { goalFacts } from './goals';
import { groupFacts } from './groups';
import { osmosisFacts } from './osmosis';
import { packFacts } from './pack';
import { redealFacts } from './redeals';
import { refillFacts } from './refills';
import { reserveFacts } from './reserve';
import { spaceFacts } from './spaces';
import { stakeFacts } from './stakes';
import { stockFacts } from './stock';
import { tableauFacts } from './tableau';
import { takeBackFacts } from './take-back';
import { wholeRunFacts } from './whole-runs';

/** From the general to the particular. */
export function factsOfMechanisms(rules: Rules): Facts[] {
  const {
    dealing,
    tableau,
    foundations: sets,
    discard,
    cells,
    reserve,
    stock,
    redeal,
    stakes,
  } = rules;
  const built = tableau?.play ? undefined : tableau;
  return present(
    packFacts(rules),
    goalFacts(rules),
    dealing && dealingFacts(dealing, rules),
    tableau && tableauFacts(tableau, rules),
    built && buildingFacts(built, rules),
    built && groupFacts(built, rules),
    built && spaceFacts(built),
    refillFacts(rules),
    sets && foundationFacts(sets, rules),
    sets && !sets[0].whole && takeBackFacts(sets, rules),
    sets?.[0].ranks === 'either' && eitherWayFacts(sets, rules),
    sets?.[0].osmosis && osmosisFacts(rules),
    sets?.[0].whole && wholeRunFacts(sets, rules),
    discard && discardFacts(discard, rules),
    cells && cellFacts(cells),
    reserve && reserveFacts(reserve, rules),
    stock && stockFacts(stock, rules),
    redeal && redealFacts(redeal),
    stakes && stakeFacts(stakes),
    tableau?.play === 'gaps' && gapFacts(rules),
    tableau?.play === 'accordion' && accordionFacts(),
    tableau?.play === 'clock' && clockFacts(),
  );
}
