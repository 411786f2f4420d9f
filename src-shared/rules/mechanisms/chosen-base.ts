import { rankOf } from '../../cards/card';
import { message, type Message } from '../../messages/message';
import { paragraph } from '../facts';
import { excludes, needs } from '../faults';
import type { Gate, Prompt } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import { fromOf, kindOf, toOf, TRANSFER } from '../move';
import { NO_RANK, type Position } from '../position';
import { INDIFFERENT } from '../solving/assumptions';
import { setFaults } from './foundations';
import { dealCard } from './stock';

const settings = (z: Zod) => ({
  foundations: {
    /** The first card that the player puts up fixes the rank for every pile. */
    base: z.enum(['chosen']),
    /**
     * The game's first move must start a foundation from here. After a choice from the tableau,
     * each empty pile gets a card from the stock.
     */
    chosenFrom: z.enum(['tableau', 'reserve']).optional(),
  },
});

export const chosenBase: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ foundations = [] }) =>
    foundations.some((set) => set.base === 'chosen' || set.chosenFrom),
  faults: (rules) =>
    setFaults(rules, ({ base, dealt, chosenFrom }, at) => [
      rules.foundations!.length > 1 && excludes(`${at}.base`, 'foundations.1'),
      base !== 'chosen' && needs(`${at}.chosenFrom`, `${at}.base = chosen`),
      dealt !== undefined && excludes(`${at}.base`, `${at}.dealt`),
      chosenFrom &&
        !rules[chosenFrom]?.piles.some(Boolean) &&
        needs(`${at}.chosenFrom`, `${chosenFrom}.piles`),
      chosenFrom === 'tableau' && !rules.stock && needs(`${at}.chosenFrom`, 'stock'),
      chosenFrom === 'tableau' &&
        rules.tableau?.shape &&
        excludes(`${at}.chosenFrom`, 'tableau.shape'),
    ]),
  install({ rules, piles, hooks, gates, prompts }) {
    const source = rules.foundations?.[0].chosenFrom;
    for (const pile of piles.foundations) hooks[pile].onArrival = fixBase;
    if (source) gates.push(CHOICE_FIRST);
    prompts.push(untilChosen(message('prompt-choose-base', { source: source ?? 'any' })));
    for (const pile of piles.foundations) hooks[pile].sign = untilChosen(message('place-choose'));
    if (source !== 'tableau') return;
    for (const pile of piles.tableau) hooks[pile].sign = untilChosen(message('place-dealt-later'));
  },
  facts({ foundations }) {
    const source = foundations![0].chosenFrom;
    const choice = paragraph(
      source ? message('foundations-choose-from', { source }) : message('foundations-choose-any'),
      message('foundations-chosen-base'),
      source === 'tableau' && message('foundations-chosen-then-dealt'),
    );
    return { play: { choice }, leavingLeads: source !== undefined };
  },
  refusals: {
    'base-card-first': (position) =>
      message('refusal-base-card-first', { source: awaitedBaseSource(position) ?? 'tableau' }),
  },
  solving({ foundations }) {
    const deals = foundations?.[0].chosenFrom === 'tableau';
    return {
      promises: [
        ...INDIFFERENT,
        'plainHomes',
        !deals && 'plainMoves',
        !deals && 'onlyBuilds',
        'noReturns',
        'irreversible',
      ],
    };
  },
};

const untilChosen =
  (words: Message): Prompt =>
  ({ baseRank }) =>
    baseRank === NO_RANK ? words : undefined;

const CHOICE_FIRST: Gate = {
  isShut: (position) => position.baseRank === NO_RANK,
  check(position, move) {
    const { roles } = position.ruleset.piles;
    const isChoice =
      kindOf(move) === TRANSFER &&
      roles[fromOf(move)] === awaitedBaseSource(position) &&
      roles[toOf(move)] === 'foundation';
    return isChoice ? undefined : 'base-card-first';
  },
};

/** Where the first card must come from, while the player has yet to choose the base rank. */
export function awaitedBaseSource(position: Position): 'tableau' | 'reserve' | undefined {
  const source = position.ruleset.rules.foundations?.[0].chosenFrom;
  return source && position.baseRank === NO_RANK ? source : undefined;
}

function fixBase(position: Position, pile: number): void {
  if (position.baseRank !== NO_RANK) return;
  const { foundations, piles } = position.ruleset;
  position.baseRank = rankOf(position.top(pile));
  if (foundations[pile].set.chosenFrom !== 'tableau') return;
  for (const space of piles.tableau) if (position.height(space) === 0) dealCard(position, space);
}
