import { makeFace, NO_CARD, rankOf, suitOf, SUITS, type Card } from '../../cards/card';
import { rankNamed } from '../../cards/names';
import { rankName } from '../../cards/words';
import { message } from '../../messages/message';
import { paragraph, type Facts } from '../facts';
import { atMost, excludes, needs } from '../faults';
import type { Mechanism } from '../mechanism';
import { toOf, transferMove, type MoveList } from '../move';
import { misfit } from '../phrases/misfit';
import { undealt } from '../piles';
import type { Position } from '../position';
import { ALL_FACES } from '../relation';
import { checkSource } from '../transfer';
import type { Rules } from '../vocabulary';
import { cardsNamed } from './heap';
import { makesSet, nameOf, namesOf, setsOf, settleAll } from './sets';

const settings = () => ({});

const TWO = 1;
const PLACES_IN_RING = 16;

/** A set of one suit starts that suit's foundation, which is then built down to the two. */
export const founders: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => setsOf(rules)?.founds === true,
  faults(rules) {
    const [set] = setsOf(rules)!.sets;
    return [
      (set.kind !== 'ranks' || set.suits !== 'same') &&
        needs('discard.founds', 'discard.sets.0.suits = same'),
      rules.decks > 1 && atMost('decks', 1),
      rules.suits && excludes('discard.founds', 'suits'),
      rules.goal !== 'all-home' && needs('discard.founds', 'goal = all-home'),
    ];
  },
  // After the heap, one for each suit in turn.
  piles: () => [{ role: 'foundation', dealt: undealt(SUITS.length) }],
  install(draft) {
    const [set] = setsOf(draft.rules)!.sets;
    const ranks = foundingRanks(draft.rules);
    const homes = draft.pilesOf(founders);
    const plain = draft.together!;
    draft.together = {
      check: (position, piles) => plain.check(position, piles),
      make(position, piles) {
        const cards = cardsNamed(position, piles);
        if (!makesSet(set, cards)) return plain.make(position, piles);
        for (const pile of piles) position.pop(pile);
        cards.sort((first, second) => ranks.indexOf(rankOf(first)) - ranks.indexOf(rankOf(second)));
        for (const card of cards) position.push(homes[suitOf(card)], card);
        settleAll(position, piles);
      },
    };
    for (const [suit, pile] of homes.entries()) {
      const hooks = draft.hooks[pile];
      hooks.checkSource = () => 'stays-home';
      hooks.wants = (_, __, card) => card === makeFace(ranks[ranks.length - 1], suit);
      hooks.checkTarget = (position, from, to, count) => {
        if (count > 1) return 'one-at-a-time';
        if (position.height(to) === 0) return 'not-founded';
        return goesOn(position.top(to), position.top(from)) ? undefined : 'not-next-down';
      };
    }
    draft.listers.push(listHomeMoves);
  },
  layout(plan, { rules }) {
    const { piles, shape, limit, build } = rules.tableau!;
    const areSingle = piles.every(({ length }) => length === 1) && !shape && !limit && !build;
    if (areSingle && piles.length === PLACES_IN_RING) plan.surround = 'within';
  },
  gestures: () => ({ aimsHome: false }),
  facts,
  refusals: {
    'not-founded': ({ ruleset }) =>
      message('refusal-not-founded', { set: nameOf(setsOf(ruleset.rules)!.sets[0]) }),
    'not-next-down'(position, move) {
      const top = position.top(toOf(move));
      const faces = ALL_FACES.filter((face) => goesOn(top, face));
      return misfit(faces, top, 'refusal-foundation-misfit');
    },
  },
  solving: () => ({
    promises: ['likePlaces', 'plainHomes', 'onlyBuilds', 'noReturns', 'irreversible'],
  }),
};

function foundingRanks(rules: Rules): number[] {
  const [set] = setsOf(rules)!.sets;
  return set.kind === 'ranks' ? set.ranks.map(rankNamed) : [];
}

const goesOn = (top: Card, card: Card) =>
  top !== NO_CARD &&
  suitOf(top) === suitOf(card) &&
  rankOf(top) === rankOf(card) + 1 &&
  rankOf(card) >= TWO;

function listHomeMoves(position: Position, moves: MoveList): void {
  const { sources, piles } = position.ruleset;
  for (const from of sources) {
    if (checkSource(position, from)) continue;
    const to = piles.foundations[1 + suitOf(position.top(from))];
    if (goesOn(position.top(to), position.top(from))) moves.add(transferMove(from, to));
  }
}

function facts(rules: Rules): Facts {
  const [first, ...others] = setsOf(rules)!.sets;
  const set = nameOf(first);
  const top = rankName(foundingRanks(rules).at(-1)!);
  return {
    kind: 'founding',
    goal: message('founders-goal'),
    scoresFor: message('founders-score'),
    setUp: { foundations: message('founders-set-up') },
    play: {
      leaving: [
        paragraph(message('founders-rule', { set, top }), message('take-back-never')),
        others.length > 0 && message('sets-rule', { sets: namesOf(others) }),
      ],
    },
    gist: { leaving: message('founders-gist', { set }) },
  };
}
