import { z } from 'zod';
import { faceOf, isFaceDown, rankOf, RANKS, type Face } from '../cards/card';
import { rankNamed } from '../cards/names';
import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import type { Deal, MidGame } from './deal';
import type { PileDeal } from './piles';
import { NO_RANK, Position } from './position';
import type { Ruleset } from './ruleset';

/** What a position from the middle of a game says besides its cards, each only where it matters. */
export const midGameSchema = /* @__PURE__ */ (() => {
  const counter = z.int().min(0).max(255);
  return z.object({
    /** By tableau pile: how many cards at its bottom lie face down, or else a pattern such as "dudu". */
    faceDown: z.array(z.union([counter, z.string().regex(/^[du]*$/)])).nullish(),
    /** Counting from 1. */
    pass: counter.min(1).nullish(),
    /** Those used. */
    redeals: counter.nullish(),
    baseRank: z.enum(RANKS).nullish(),
    /** The mechanisms' own, by name. */
    counters: z.record(z.string(), counter).nullish(),
  });
})();
type SpeltMidGame = z.infer<typeof midGameSchema>;

/** A position as a deal to start from. A shuffle that is still to come will fall differently. */
export function midGameDeal(position: Position): Deal {
  const piles = position.ruleset.piles.names.map((_, pile) => position.cards(pile));
  const patterns = piles.map((cards) =>
    cards.map((card) => (isFaceDown(card) ? 'd' : 'u')).join(''),
  );
  const midGame = { patterns, counters: position.counterValues };
  return Object.assign(
    piles.map((cards) => cards.map(faceOf)),
    { midGame },
  );
}

export const spellFaceDown = (pattern: PileDeal): number | PileDeal =>
  pattern.includes('ud') ? pattern : pattern.lastIndexOf('d') + 1;

export function spellMidGame(ruleset: Ruleset, { patterns, counters }: MidGame): SpeltMidGame {
  const state = new Position(ruleset, counters);
  const faceDown = ruleset.piles.tableau.map((pile) => spellFaceDown(patterns[pile]));
  const own = [...ruleset.counterIndexes].filter(([, at]) => counters[at] !== ruleset.counters[at]);
  return {
    ...(faceDown.some(Boolean) && { faceDown }),
    ...(state.pass > 0 && { pass: state.pass + 1 }),
    ...(state.redeals > 0 && { redeals: state.redeals }),
    ...(state.baseRank !== NO_RANK && { baseRank: RANKS[state.baseRank] }),
    ...(own.length > 0 && {
      counters: Object.fromEntries(own.map(([name, at]) => [name, counters[at]])),
    }),
  };
}

export function readMidGame(ruleset: Ruleset, cards: Face[][], spelt: SpeltMidGame): Result<Deal> {
  const patterns = readPatterns(ruleset, cards, spelt.faceDown ?? []);
  if (!patterns.ok) return patterns;
  const counters = readCounters(ruleset, cards, spelt);
  if (!counters.ok) return counters;
  const midGame = { patterns: patterns.value, counters: counters.value };
  return succeed(Object.assign(cards, { midGame }));
}

/** Outside the columns, cards lie as they were dealt, but for one that has come to the top. */
function asDealt(dealt: PileDeal, height: number): PileDeal {
  const staysDown = dealt.endsWith('d') && height > 1;
  return dealt.slice(0, staysDown ? height : Math.max(0, height - 1));
}

function readPatterns(
  { piles, patterns: dealt, covers, traits }: Ruleset,
  cards: Face[][],
  faceDown: (number | string)[],
): Result<PileDeal[]> {
  const due = piles.tableau.length;
  if (faceDown.length > due) {
    return fail(message('deal-too-many-piles', { key: 'faceDown', count: faceDown.length, due }));
  }
  const dealsTopsDown = piles.tableau.some((pile) => dealt[pile].endsWith('d'));
  const patterns: PileDeal[] = [];
  for (const [pile, { length }] of cards.entries()) {
    const given = faceDown[pile] ?? 0;
    let pattern = typeof given === 'string' ? given : 'd'.repeat(given);
    if (pile >= due) pattern = asDealt(dealt[pile], length);
    else if (covers) pattern = covers[pile].some((at) => cards[at].length > 0) ? dealt[pile] : '';
    else if (pattern.includes('d') && !traits.dealsFaceDown) {
      return fail(message('position-none-face-down', { pile: piles.names[pile] }));
    } else if (pattern.includes('d', length - 1) && !dealsTopsDown) {
      return fail(message('position-top-face-down', { pile: piles.names[pile] }));
    }
    patterns.push(pattern.padEnd(length, 'u').slice(0, length));
  }
  return succeed(patterns);
}

function readCounters(ruleset: Ruleset, cards: Face[][], spelt: SpeltMidGame): Result<number[]> {
  const { rules, piles, passes, draws, redeals, counterIndexes } = ruleset;
  const state = new Position(ruleset);
  const pass = spelt.pass ?? 1;
  if (pass > passes) return fail(message('position-pass', { most: passes }));
  // Passes that are all alike go uncounted, and so do redeals without limit.
  state.pass = Math.min(pass, passes === Infinity ? draws.length : passes) - 1;
  if ((spelt.redeals ?? 0) > redeals) return fail(message('position-redeals', { most: redeals }));
  if (redeals !== Infinity) state.redeals = spelt.redeals ?? 0;
  const base = rules.foundations?.[0].base;
  if (base === 'dealt' || base === 'chosen') {
    const starter = piles.foundations.flatMap((pile) => cards[pile]).at(0);
    if (spelt.baseRank) state.baseRank = rankNamed(spelt.baseRank);
    else if (starter !== undefined) state.baseRank = rankOf(starter);
  }
  for (const [name, value] of Object.entries(spelt.counters ?? {})) {
    if (!counterIndexes.has(name)) {
      return fail(message('position-no-counter', { name: name.slice(0, 40) }));
    }
    state.setCounter(name, value);
  }
  return succeed(state.counterValues);
}
