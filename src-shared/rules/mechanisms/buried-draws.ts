import { isFaceDown } from '../../cards/card';
import { cardName } from '../../cards/words';
import { message } from '../../messages/message';
import { excludes, goesOnlyWith, needs } from '../faults';
import { countUpTo, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { cardCountOf, fromOf, kindOf, pileMove, toOf } from '../move';
import type { Move, MoveKind, MoveList } from '../move';
import type { Check } from '../objection';
import { addCounter, type Position } from '../position';
import { WantedFaces, type Relation } from '../relation';
import type { Solving } from '../solving/solving';
import { checkSource, checkTarget, transfer } from '../transfer';

const settings = (z: Zod) => ({
  tableau: {
    /** How often a buried card may be drawn out, and played to a foundation or another pile. */
    buriedDraws: countUpTo(z, MOST.redeals).optional(),
  },
});

const BURIED_DRAW = 12;
const DRAWS_LEFT = 'buried-draws';
/** What having used a draw adds to a position's cost, in cards on the tableau. */
const WORTH = 4;

/** Its count is the card's place from the top of its pile. */
const DRAW_KIND: MoveKind = {
  code: BURIED_DRAW,
  gesture: 'transfer',
  alone: true,
  pattern: /^([a-z]\d{0,3})-([a-z]\d{0,3})@(?<count>\d{1,3})$/,
  read: ([from, to], depth) => pileMove(BURIED_DRAW, from, to, depth),
  spell: (names, move) => `${names[fromOf(move)]}-${names[toOf(move)]}@${cardCountOf(move)}`,
  check: checkDraw,
  make(position, move) {
    raise(position, fromOf(move), cardCountOf(move));
    position.setCounter(DRAWS_LEFT, position.counter(DRAWS_LEFT) - 1);
    transfer(position, fromOf(move), toOf(move), 1);
  },
};

export const buriedDraws: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau }) => tableau?.buriedDraws !== undefined,
  faults({ tableau, foundations, waits }) {
    const field = 'tableau.buriedDraws';
    return [
      !foundations && needs(field, 'foundations'),
      tableau?.groups !== 'single' && needs(field, 'tableau.groups = single'),
      goesOnlyWith(
        field,
        tableau,
        ['piles', 'build', 'groups', 'spaces', 'buriedDraws'],
        'tableau.',
      ),
      waits && excludes(field, 'waits'),
    ];
  },
  moveKinds: [DRAW_KIND],
  install(draft) {
    addCounter(draft, DRAWS_LEFT, draft.rules.tableau!.buriedDraws);
    draft.listers.push(listDraws);
    draft.prompts.push((position) => {
      const count = position.counter(DRAWS_LEFT);
      return count > 0 ? message('prompt-buried-draws', { count }) : undefined;
    });
  },
  facts({ tableau }) {
    const times = tableau!.buriedDraws!;
    const detail = message('buried-draws-detail', { count: times });
    return {
      play: {
        buriedDraws: message('buried-draws-rule', {
          often: message('buried-draws-often', { times }),
        }),
      },
      details: { cells: detail },
      traits: { buriedDraws: { is: detail, otherwise: message('buried-draws-none-trait') } },
    };
  },
  solving,
};

function checkDraw(position: Position, move: Move): Check {
  const { rules, piles } = position.ruleset;
  const [from, to, depth] = [fromOf(move), toOf(move), cardCountOf(move)];
  if (!rules.tableau?.buriedDraws) return 'no-buried-draws';
  if (position.counter(DRAWS_LEFT) === 0) return 'no-buried-draws-left';
  if (piles.roles[from] !== 'tableau' || depth < 2 || depth > position.height(from)) {
    return 'not-buried';
  }
  if (isFaceDown(position.fromTop(from, depth))) return 'face-down';
  if (to === from || (piles.roles[to] !== 'tableau' && piles.roles[to] !== 'foundation')) {
    return 'buried-draw-target';
  }
  // Each pile's own check reads the top card.
  const mark = position.mark();
  raise(position, from, depth);
  const objection = checkSource(position, from) ?? checkTarget(position, from, to, 1);
  position.rewind(mark);
  return objection && 'buried-draw-misfit';
}

/** Brings a card to the top of its pile. The others keep their order. */
function raise(position: Position, pile: number, depth: number): void {
  const top = position.height(pile) - 1;
  const card = position.fromTop(pile, depth);
  for (let index = top + 1 - depth; index < top; index++) {
    position.replace(pile, index, position.cardAt(pile, index + 1));
  }
  position.replace(pile, top, card);
}

const wanted = new WantedFaces();

function listDraws(position: Position, moves: MoveList): void {
  if (position.counter(DRAWS_LEFT) === 0) return;
  const { piles, builds, foundations } = position.ruleset;
  const targets = [...piles.foundations, ...piles.tableau];
  const buildsOf = (pile: number): Relation => foundations[pile]?.builds ?? builds;
  wanted.clear();
  for (const to of targets) wanted.add(buildsOf(to), position.top(to));
  for (const from of piles.tableau) {
    for (let depth = 2; depth <= position.height(from); depth++) {
      const card = position.fromTop(from, depth);
      if (!wanted.has(card)) continue;
      for (const to of targets) {
        if (!buildsOf(to).allows(position.top(to), card)) continue;
        const move = pileMove(BURIED_DRAW, from, to, depth);
        if (!checkDraw(position, move)) moves.add(move);
      }
    }
  }
}

function solving(): Solving {
  const cost = (position: Position, { tableau }: { tableau: number }) =>
    -position.counter(DRAWS_LEFT) * WORTH * tableau;
  return {
    promises: ['likePlaces', 'suitBlind', 'homeIsSafe', 'noReturns', 'irreversible'],
    sendsHome: true,
    cost: { open: cost, fair: cost },
    // A shuffle frees cards for nothing.
    keepsBack: ({ redeals, ruleset }, move) =>
      kindOf(move) === BURIED_DRAW && redeals < ruleset.redeals && ruleset.redeals !== Infinity,
    reasonForMove: ([{ move }], belief) =>
      kindOf(move) === BURIED_DRAW
        ? message('hint-draws-buried', {
            card: cardName(belief.fromTop(fromOf(move), cardCountOf(move))),
          })
        : undefined,
  };
}
