import { isFaceDown, rankOf, RANKS, suitOf, type Card } from '../../cards/card';
import { rankNamed } from '../../cards/names';
import { rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { chain, paragraph, type Facts } from '../facts';
import { atMost, excludes } from '../faults';
import type { Together } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import type { MoveList } from '../move';
import type { Check } from '../objection';
import type { Position } from '../position';
import type { Solving } from '../solving/solving';
import { checkSource, settle, turnUpTop } from '../transfer';
import type { Discard, Rules } from '../vocabulary';
import {
  cardsNamed,
  depthIn,
  heapOf,
  inPlaceOfFoundations,
  reasonToDiscard,
  togetherMove,
} from './heap';

const MOST_SETS = 8;
const MOST_IN_SET = 4;
/** With the most cells and the other piles, they can all be named in one move. */
const MOST_PILES = 40;

function settings(z: Zod) {
  const size = z.int().min(2).max(MOST_IN_SET);
  const set = z.discriminatedUnion('kind', [
    /** Two cards from ace to ten that add up to `sum`. */
    z.strictObject({ kind: z.literal('sum'), sum: z.int().min(2).max(20) }),
    /** One card for each rank listed. */
    z.strictObject({
      kind: z.literal('ranks'),
      ranks: z.array(z.enum(RANKS)).min(2).max(MOST_IN_SET).readonly(),
      suits: z.enum(['same', 'different']).optional(),
    }),
    /** Cards of any one rank, or of consecutive ranks, which wrap. */
    z.strictObject({ kind: z.enum(['alike', 'run']), size }),
  ]);
  return {
    rules: {
      discard: z
        .strictObject({
          by: z.literal('sets'),
          sets: z.array(set).min(1).max(MOST_SETS).readonly(),
          /** Cards are lifted in turn, so one may uncover the next. A run grows from its ends. */
          digs: z.boolean().optional(),
          /** The first set starts its suit's foundation: see founders.ts. */
          founds: z.boolean().optional(),
        })
        .optional(),
    },
  };
}

type SetRules = Extract<Discard, { by: 'sets' }>;
export type CardSet = SetRules['sets'][number];

export const setsOf = ({ discard }: Rules): SetRules | undefined =>
  discard?.by === 'sets' ? discard : undefined;

/** Two to four free cards leave in one move, if they make one of the sets in a table. */
export const sets: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => setsOf(rules) !== undefined,
  faults(rules) {
    const { tableau, reserve, stock } = rules;
    return [
      (tableau?.piles.length ?? 0) + (reserve?.piles.length ?? 0) > MOST_PILES &&
        atMost('tableau.piles.length', Math.max(1, MOST_PILES - (reserve?.piles.length ?? 0))),
      setsOf(rules)!.digs && stock && excludes('discard.digs', 'stock'),
    ];
  },
  install(draft) {
    const table = new SetTable(setsOf(draft.rules)!);
    draft.together = table;
    draft.hooks[heapOf(draft)].checkTarget = () => 'not-a-set';
    draft.listers.push((position, moves) => table.list(position, moves));
  },
  layout(plan, { rules }) {
    const { piles, shape, build, refill } = rules.tableau!;
    const areNine = piles.join() === 'u,u,u,u,u,u,u,u,u' && !shape && !build && !refill?.cards;
    if (areNine && rules.stock?.to === 'refills') plan.figure = { kind: 'rows', counts: [3] };
  },
  gestures(rules) {
    const { sets: all, digs } = setsOf(rules)!;
    const arePairs = !digs && all.every((set) => ranksIn(set)[0].length === 2);
    return { pairs: true, aimsHome: true, sets: arePairs ? undefined : 'any' };
  },
  facts,
  refusals: {
    'not-a-set': ({ ruleset }) =>
      message('refusal-not-a-set', { sets: namesOf(setsOf(ruleset.rules)!.sets) }),
  },
  solving,
};

/** A product of these tells which ranks some cards have. The last is an unseen card's. */
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
const keyOf = (ranks: readonly number[]) => ranks.reduce((key, rank) => key * PRIMES[rank], 1);

const ALL_RANKS = [...RANKS.keys()];
const PIPS = ALL_RANKS.slice(0, 10);

/** Each list of ranks that makes the set. */
function ranksIn(set: CardSet): number[][] {
  if (set.kind === 'ranks') return [set.ranks.map(rankNamed)];
  if (set.kind === 'sum') {
    return PIPS.map((rank) => [rank, set.sum - 2 - rank]).filter(([, other]) => other in PIPS);
  }
  const step = set.kind === 'run' ? 1 : 0;
  return ALL_RANKS.map((rank) =>
    Array.from({ length: set.size }, (_, index) => (rank + index * step) % RANKS.length),
  );
}

function suitsFit(set: CardSet, cards: readonly Card[]): boolean {
  if (set.kind !== 'ranks' || !set.suits) return true;
  return new Set(cards.map(suitOf)).size === (set.suits === 'same' ? 1 : cards.length);
}

export const makesSet = (set: CardSet, cards: readonly Card[]): boolean =>
  ranksIn(set).some((ranks) => keyOf(ranks) === keyOf(cards.map(rankOf))) && suitsFit(set, cards);

class SetTable implements Together {
  private readonly whole = new Map<number, CardSet[]>();
  /** The ranks that more cards could make into a set. */
  private readonly begun = new Set<number>();
  private readonly digs: boolean;

  constructor({ sets: all, digs = false }: SetRules) {
    this.digs = digs;
    const begin = (ranks: number[]) =>
      ranks.forEach((_, index) => {
        this.begun.add(keyOf(ranks.toSpliced(index, 1)));
        begin(ranks.toSpliced(index, 1));
      });
    for (const set of all) {
      for (const ranks of ranksIn(set)) {
        this.whole.set(keyOf(ranks), [...(this.whole.get(keyOf(ranks)) ?? []), set]);
        begin(ranks);
      }
    }
  }

  check(position: Position, piles: readonly number[]): Check {
    for (const [index, pile] of piles.entries()) {
      const objection = this.checkCard(position, pile, depthIn(piles, index));
      if (objection) return objection;
    }
    const cards = cardsNamed(position, piles);
    const set = this.whole.get(keyOf(cards.map(rankOf)))?.find((each) => suitsFit(each, cards));
    if (!set) return 'not-a-set';
    const isOnePile = piles[0] === piles[piles.length - 1];
    return set.kind === 'run' && isOnePile && !areNeighbours(cards[0], cards[1])
      ? 'run-begins-apart'
      : undefined;
  }

  make(position: Position, piles: readonly number[]): void {
    for (const pile of piles) position.transfer(pile, heapOf(position.ruleset), 1);
    settleAll(position, piles);
  }

  /** `chosen` are the piles so far, whose cards have `key`. Later ones are no lower in number. */
  list(position: Position, moves: MoveList, chosen: number[] = [], key = 1): void {
    for (const pile of position.ruleset.sources) {
      if (pile < (chosen.at(-1) ?? 0)) continue;
      const depth = depthIn(chosen, chosen.push(pile) - 1);
      if (!this.checkCard(position, pile, depth)) {
        const next = key * PRIMES[rankOf(position.fromTop(pile, depth))];
        if (this.whole.has(next) && !this.check(position, chosen)) moves.add(togetherMove(chosen));
        if (this.begun.has(next)) this.list(position, moves, chosen, next);
      }
      chosen.pop();
    }
  }

  private checkCard(position: Position, pile: number, depth: number): Check {
    if (depth === 1) return checkSource(position, pile);
    if (depth > position.height(pile)) return 'no-card';
    if (!this.digs) return 'covered';
    return isFaceDown(position.fromTop(pile, depth)) ? 'face-down' : undefined;
  }
}

const areNeighbours = (first: Card, second: Card) =>
  [1, RANKS.length - 1].includes(Math.abs(rankOf(first) - rankOf(second)));

/** In reading order. One pile may refill from another, and must not get a face-down card. */
export function settleAll(position: Position, piles: readonly number[]): void {
  for (const pile of piles) if (position.height(pile) > 0) turnUpTop(position, pile);
  for (const pile of new Set(piles)) settle(position, pile);
}

export function nameOf(set: CardSet): Message {
  if (set.kind === 'sum') return message('set-sum', { sum: set.sum });
  if (set.kind !== 'ranks') return message(`set-${set.kind}`, { cards: set.size });
  const ranks = set.ranks.map((rank) => rankName(rankNamed(rank)));
  const cards =
    new Set(set.ranks).size === 1
      ? message('set-of-rank', { cards: ranks.length, rank: ranks[0] })
      : message('set-of-ranks', { ranks: ranks.map((rank) => message('set-one', { rank })) });
  return set.suits ? message('set-with-suits', { cards, suits: set.suits }) : cards;
}

export const namesOf = (all: readonly CardSet[]): Message =>
  all.length > 3
    ? message('sets-any-of', { sets: all.map(nameOf) })
    : chain('sets-or', all.map(nameOf));

/** Where only a few ranks can never leave, they are worth a word. */
function strandedRanks({ sets: all, founds }: SetRules): number[] {
  const used = new Set(all.flatMap(ranksIn).flat());
  return founds ? [] : ALL_RANKS.filter((rank) => !used.has(rank));
}

function facts(rules: Rules): Facts {
  const own = setsOf(rules)!;
  const [names, stranded] = [namesOf(own.sets), strandedRanks(own)];
  const has = (kind: CardSet['kind']) => own.sets.some((set) => set.kind === kind);
  const [clearsAll, clearsTableau] = [rules.goal === 'all-home', rules.goal === 'clear-tableau'];
  return {
    kind: 'pairing',
    goal: clearsAll ? message('sets-goal') : clearsTableau && message('sets-goal-tableau'),
    scoresFor: clearsAll && message('score-aces-left'),
    play: {
      leaving: paragraph(
        message('sets-rule', { sets: names }),
        has('sum') && message('sets-values'),
        has('run') && message('sets-runs-wrap'),
        stranded.length > 0 &&
          message('sets-stranded', {
            ranks: stranded.map((rank) => message('set-every', { rank: rankName(rank) })),
          }),
      ),
      moves: own.digs && message('sets-dig', { hasRuns: has('run') }),
    },
    gist: {
      leaving: message('sets-gist', { set: nameOf(own.sets[0]), hasMore: own.sets.length > 1 }),
    },
    traits: inPlaceOfFoundations(message('sets-trait', { sets: names })),
  };
}

function solving(rules: Rules): Solving {
  return {
    promises: [
      'likePlaces',
      setsOf(rules)!.sets.every((set) => set.kind !== 'ranks' || !set.suits) && 'suitBlind',
      'homeIsSafe',
      'plainHomes',
      'onlyBuilds',
      'noReturns',
      'irreversible',
    ],
    style: 'pairing',
    reasonForMove: reasonToDiscard,
  };
}
