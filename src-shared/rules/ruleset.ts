import { JOKER, type Face } from '../cards/card';
import { plainDealing, type DealingSteps } from './deal';
import type { Action, Effect, Gate, Lister, PileHooks, Prompt, StockUse, Together } from './hooks';
import type { Mechanism } from './mechanism';
import { usedMechanisms } from './mechanisms';
import type { Foundation } from './mechanisms/foundations';
import { packOf } from './mechanisms/pack';
import { inPileOrder, namedPiles, type PileDeal, type Piles } from './piles';
import { SHARED_COUNTERS, type Position } from './position';
import { Relation } from './relation';
import { GENERAL_SCORING } from './scores/general';
import type { Scoring } from './scores/scorecard';
import { traitsOf, type Traits } from './traits';
import { plainPile } from './transfer';
import type { Groups, Rules } from './vocabulary';

/** A ruleset while its mechanisms are still writing to it. */
export interface Draft {
  readonly rules: Rules;
  readonly piles: Piles;
  readonly pack: readonly Face[];
  /** How many of each face are in play. */
  readonly copies: Uint8Array;
  /** How each pile is dealt. Empty for the stock and the foundations. */
  readonly patterns: readonly PileDeal[];
  /** The piles that a mechanism put on the table. Others may have the same role. */
  readonly pilesOf: (mechanism: Mechanism) => number[];
  /** The most cards that each pile can hold. */
  capacities: number[];
  /** Every pile whose top card may be played. */
  sources: number[];
  /** The first value of each counter. A mechanism adds its own with `addCounter`. */
  counters: number[];
  counterIndexes: Map<string, number>;

  dealing: DealingSteps;
  /** By pile number. */
  hooks: PileHooks[];
  listers: Lister[];
  gates: Gate[];
  /** Each gives a sentence while the game waits for a choice. The first is shown and spoken. */
  prompts: Prompt[];
  /** What the rules force after every move, and once the deal is laid out. */
  followUps: Effect[];
  stockUse: StockUse | undefined;
  redeal: Action | undefined;
  /** In place of plain pairs. */
  together: Together | undefined;
  /** Whether a card that is not free may pair with this one, which lies on it. */
  freesPartner: ((position: Position, under: number, over: number) => boolean) | undefined;
  /** How many cards are not yet where the goal wants them. */
  cardsToGo: (position: Position) => number;
  score: Scoring;

  groups: Groups;
  /** Building on the tableau. Where the base rank varies, starters are checked again in play. */
  builds: Relation;
  /** What holds a moving group together: one relation for each direction that it may run in. */
  links: readonly Relation[];
  /** Where only finished runs count, what joins a card to one. */
  runLink: Relation | undefined;
  /** For each place of an overlapping shape, the places that lie on it. */
  covers: readonly (readonly number[])[] | undefined;
  /** By pile number; the piles of one set share an entry. */
  foundations: Foundation[];
  /** Cards turned at a time, by pass. The last value holds from there on. */
  draws: readonly number[];
  passes: number;
  redeals: number;
}

/** A game's rules, compiled into the look-up tables that the engine plays by. */
export interface Ruleset extends Readonly<Draft> {
  readonly traits: Traits;
}

const compiled = new WeakMap<Rules, Ruleset>();

/** Rules from outside the catalogue go through `checkRules` first. */
export function compile(rules: Rules): Ruleset {
  let ruleset = compiled.get(rules);
  if (!ruleset) compiled.set(rules, (ruleset = buildRuleset(rules)));
  return ruleset;
}

const UNRELATED = new Relation(() => false);

function buildRuleset(rules: Rules): Ruleset {
  const mechanisms = usedMechanisms(rules);
  const places = inPileOrder(
    mechanisms.flatMap((owner) => owner.piles?.(rules).map((row) => ({ ...row, owner })) ?? []),
  );
  const patterns = places.map(({ pattern }) => pattern);
  const pack = packOf(rules);
  const copies = new Uint8Array(JOKER + 1);
  for (const face of pack) copies[face]++;
  const draft: Draft = {
    rules,
    piles: namedPiles(places.map(({ row }) => row.role)),
    pack,
    copies,
    patterns,
    pilesOf: (mechanism) =>
      places.flatMap(({ row }, pile) => (row.owner === mechanism ? [pile] : [])),
    capacities: places.map(({ row }) => Math.min(row.capacity ?? Infinity, pack.length)),
    sources: places.flatMap(({ row }, pile) => (row.isSource ? [pile] : [])),
    counters: [...SHARED_COUNTERS],
    counterIndexes: new Map(),
    dealing: plainDealing(patterns),
    hooks: places.map(plainPile),
    listers: [],
    gates: [],
    prompts: [],
    followUps: [],
    stockUse: undefined,
    redeal: undefined,
    together: undefined,
    freesPartner: undefined,
    cardsToGo: () => pack.length,
    score: GENERAL_SCORING,
    groups: 'single',
    builds: UNRELATED,
    links: [],
    runLink: undefined,
    covers: undefined,
    foundations: [],
    draws: [0],
    passes: 1,
    redeals: 0,
  };
  for (const mechanism of mechanisms) mechanism.install?.(draft);
  const declared = mechanisms.map((mechanism) => mechanism.solving(rules));
  return Object.assign(draft, { traits: traitsOf(draft, declared) });
}
