import { NO_CARD } from '../../cards/card';
import { isRankName, rankNamed } from '../../cards/names';
import { rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { paragraph, type Facts, type Optional } from '../facts';
import { needs } from '../faults';
import { countUpTo, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { toOf, transferMove, type Move, type MoveList } from '../move';
import type { Check } from '../objection';
import { misfit } from '../phrases/misfit';
import { hasHiddenCards } from '../phrases/piles';
import { exampleOf, orderOf, wrapRule, wrapTrait } from '../phrases/sequences';
import type { Position } from '../position';
import { ALL_FACES, sequenceFields, WantedFaces } from '../relation';
import { saysOnly } from '../solving/assumptions';
import type { Solving } from '../solving/solving';
import { columnsAreAlike } from '../traits';
import { checkSource, checkTarget } from '../transfer';
import type { Rules, Sequence, Tableau } from '../vocabulary';
import { longestGroup } from './groups';
import { overlappingPlaces } from './pyramids';
import { wouldRefill } from './refills';
import { fitsOn } from './tableau';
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
  facts: (rules) => [buildingFacts(rules.tableau!, rules), spaceFacts(rules.tableau!)],
  refusals: {
    misfit: explainMisfit,
    full: ({ ruleset: { piles, rules } }, move) =>
      piles.roles[toOf(move)] === 'tableau' &&
      message('refusal-full', { limit: rules.tableau?.limit ?? 1 }),
  },
  solving,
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

      for (let to = 0; to < targets; to++) {
        const top = position.top(to);
        if (to === from || !builds.allows(top, card)) continue;
        if (top === NO_CARD && oneSpace) {
          if (hasEarlierSpace(position, to) || onlyShiftsPile(position, from, to, count)) continue;
        }
        if (!checkTarget(position, from, to, count)) moves.add(transferMove(from, to, count));
      }
    }
  }
}

/** Whether a pile of the same kind, further left, is empty. */
export function hasEarlierSpace(position: Position, pile: number): boolean {
  const { columnKinds } = position.ruleset.traits;
  for (let other = pile - 1; other >= 0; other--) {
    if (position.height(other) === 0 && columnKinds[other] === columnKinds[pile]) return true;
  }
  return false;
}

/** Whether moving these cards to an empty pile would just leave a like one empty. */
export function onlyShiftsPile(
  position: Position,
  from: number,
  to: number,
  count: number,
): boolean {
  const { piles, traits } = position.ruleset;
  return (
    count === position.height(from) &&
    piles.roles[from] === 'tableau' &&
    traits.columnKinds[from] === traits.columnKinds[to] &&
    !wouldRefill(position, from)
  );
}

function buildingFacts(tableau: Tableau, rules: Rules): Facts {
  const { build, shape } = tableau;
  if (!build) {
    return {
      play: { moves: freeCards(tableau) },
      traits: { build: !shape && { is: message('building-none-trait') } },
    };
  }
  const source = rules.stock?.to === 'hand' ? 'hand' : 'waste';
  const takesAnything = build.suits === 'any' && build.ranks === 'any';
  const facts = takesAnything
    ? parkingFacts(tableau, source)
    : sequenceFacts(tableau, build, source, rules);
  return { ...facts, tableauLeads: true };
}

type Source = 'hand' | 'waste';

function sequenceFacts(
  { onlyFromWaste, shape, keepsDirection }: Tableau,
  build: Sequence,
  source: Source,
  rules: Rules,
): Facts {
  const order = orderOf(build);
  return {
    play: {
      moves: paragraph(
        message('building-rule', { order, example: exampleOf(build) }),
        build.ranks === 'either' &&
          message(keepsDirection ? 'building-keeps-direction' : 'building-turns'),
        wrapRule(build),
        onlyFromWaste && message('building-drawn-only', { source }),
      ),
    },
    gist: {
      building:
        build.ranks === 'same'
          ? message('building-equal-rank-gist')
          : message('building-gist', { order }),
    },
    traits: {
      build: !shape && { is: message('building-trait', { order }) },
      // Where the foundation goes either way, its own wrap is the one that matters.
      wrap: rules.foundations?.[0].ranks !== 'either' && wrapTrait(build),
    },
  };
}

const parkingFacts = ({ onlyFromWaste, shape }: Tableau, source: Source): Facts => ({
  play: {
    moves: onlyFromWaste
      ? message('building-anything-drawn', { source })
      : message('building-anything'),
  },
  gist: { parking: message('building-anything-gist') },
  traits: {
    build: !shape && {
      is: message(onlyFromWaste ? 'building-anything-drawn-trait' : 'building-anything-trait'),
    },
  },
});

function freeCards(tableau: Tableau): Message {
  const turns = hasHiddenCards(tableau.piles);
  if (overlappingPlaces(tableau.shape))
    return message(turns ? 'building-free-uncovered-turns' : 'building-free-uncovered');
  return paragraph(
    message(tableau.shape || tableau.limit === 1 ? 'building-free-all' : 'building-free-tops'),
    message('building-none'),
    turns && message('tableau-turns-up'),
  );
}

function spaceFacts(tableau: Tableau): Facts {
  const { shape, spaces } = tableau;
  const rank = isRankName(spaces) && rankName(rankNamed(spaces));
  return {
    play: { spaces: spaceRule(tableau) },
    details: { spaces: !shape && rank && message('spaces-rank-detail', { rank }) },
    traits: { spaces: !shape && { is: spaceTrait(tableau) } },
  };
}

/** "a king", "any card". Undefined where spaces stay empty. */
function fillerOf({ spaces }: Tableau): Message | undefined {
  if (isRankName(spaces))
    return message('spaces-filler-rank', { rank: rankName(rankNamed(spaces)) });
  return spaces === 'none' ? undefined : message(`spaces-filler-${spaces}`);
}

function spaceRule(tableau: Tableau): Optional {
  const { refill, shape, spaces, onlyFromWaste } = tableau;
  if (refill) {
    return message('spaces-rule-after-refills', {
      rule: fillingClause(tableau, message('spaces-the-space')),
    });
  }
  if (shape && spaces === 'none') return undefined;
  if (onlyFromWaste && spaces === 'any') return message('spaces-as-building');
  return message('spaces-rule', { rule: fillingClause(tableau, message('spaces-an-empty-pile')) });
}

function fillingClause(tableau: Tableau, space: Message): Message {
  const { spaces, groups, refill, spacesTakeOne, spacesFromWaste, onlyFromWaste } = tableau;
  const filler = fillerOf(tableau);
  const wasteIsDry = refill?.from.includes('waste') && refill.from.includes('stock');
  if (!filler || (wasteIsDry && (onlyFromWaste || spacesFromWaste))) {
    return message('spaces-stay-empty', { space });
  }
  if (spacesFromWaste) {
    return spaces === 'any'
      ? message('spaces-from-waste', { space })
      : message('spaces-from-waste-with', { space, filler });
  }
  const takesGroup = groups !== 'single' && !spacesTakeOne;
  const rule =
    spaces === 'any'
      ? message('spaces-take-any', { space, takesGroup })
      : message('spaces-take-only', { space, takesGroup, filler });
  if (tableau.spacesFromReserve) return message('spaces-reserve-first', { space, rule });
  return spacesTakeOne ? message('spaces-take-one', { rule }) : rule;
}

function spaceTrait(tableau: Tableau): Message {
  const filler = fillerOf(tableau);
  if (!filler)
    return message(tableau.refill ? 'spaces-refill-only-trait' : 'spaces-stay-empty-trait');
  if (tableau.spacesFromWaste) return message('spaces-from-waste-trait');
  if (tableau.spacesFromReserve) return message('spaces-reserve-first-trait');
  if (tableau.spacesTakeOne) return message('spaces-take-one-trait');
  return tableau.spaces === 'any'
    ? message('spaces-take-any-trait')
    : message('spaces-take-only-trait', { filler });
}

function explainMisfit(position: Position, move: Move): Optional {
  const to = toOf(move);
  const { piles, rules } = position.ruleset;
  if (piles.roles[to] !== 'tableau') return undefined;
  if (position.height(to) > 0 && !rules.tableau?.build) return message('refusal-no-building');
  const faces = ALL_FACES.filter((face) => fitsOn(position, to, face));
  return misfit(faces, position.top(to), 'refusal-space-misfit');
}

function solving({ tableau, discard }: Rules): Solving {
  const { build, spaces, onlyFromWaste } = tableau!;
  const isPlain =
    (build?.ranks === 'down' || build?.ranks === 'up') &&
    build.suits !== 'other-suit' &&
    saysOnly(build, ['suits', 'ranks']) &&
    saysOnly(tableau!, ['piles', 'build', 'groups', 'spaces']);
  return {
    promises: [
      'likePlaces',
      (!build || build.suits === 'any') && 'suitBlind',
      'drawsCommute',
      'homeIsSafe',
      'plainHomes',
      'plainMoves',
      'onlyBuilds',
      'noReturns',
      (build ? onlyFromWaste : discard !== undefined || spaces !== 'any') && 'irreversible',
      isPlain && 'plainBuilds',
      isPlain && build.ranks === 'down' && 'asInKlondike',
      saysOnly(tableau!, ['piles', 'groups', 'spaces']) && 'asInAcesUp',
      isPlain && build.ranks === 'down' && build.suits === 'any' && 'asInSpider',
    ],
    listDrawn,
  };
}

function listDrawn(position: Position, from: number, moves: MoveList, distinct: boolean): void {
  const { piles, builds } = position.ruleset;
  const card = position.top(from);

  for (const to of piles.tableau) {
    const top = position.top(to);
    if (!builds.allows(top, card)) continue;
    if (top === NO_CARD && distinct && hasEarlierSpace(position, to) && columnsAreAlike(position))
      continue;
    if (!checkTarget(position, from, to, 1)) moves.add(transferMove(from, to));
  }
}
