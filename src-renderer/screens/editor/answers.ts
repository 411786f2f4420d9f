import { each } from '#shared/games/shorthand';
import { inspectRules } from '#shared/rules/check-rules';
import { MOST } from '#shared/rules/limits';
import { overlappingPlaces } from '#shared/rules/mechanisms/pyramids';
import type { Rules } from '#shared/rules/vocabulary';
import { withTotal } from './piles';
import { withValue, type Fields, type Value } from './schema';

/** Rules as they stand in the editor. They have the shape of rules, but may make no sense. */
export type Draft = Rules & Fields;

const changed = (draft: Draft, path: string, value: Value) =>
  withValue(draft, path, value) as Draft;

/** Takes an answer, along with whatever plainly has to follow from it. */
export function withAnswer(before: Draft, target: string, value: Value): Draft {
  let draft = changed(before, target, value);
  if (target === 'decks') draft = withDecks(draft, draft.decks / before.decks);
  if (target.startsWith('tableau.shape')) draft = withPlaces(draft);
  if (target === 'stock.to' && value !== 'waste' && !draft.stock?.recycle) {
    // Only a waste is drawn to in packets and turned over.
    draft = changed(changed(draft, 'stock.draw', 1), 'stock.passes', 1);
  }
  if (target === 'stakes' && value) draft = changed(draft, 'scoring', undefined);
  if (target === 'scoring' && value) draft = changed(draft, 'stakes', undefined);
  const isByHand =
    target === 'tableau.piles' && draft.tableau?.piles.length === before.tableau?.piles.length;
  if (!isByHand) draft = withAllDealt(draft);
  return target === 'scoring' ? draft : withFittingScore(draft);
}

/** Another game's way of scoring gives way to the general one, if it alone no longer fits. */
function withFittingScore(draft: Draft): Draft {
  const { faults } = inspectRules(draft);
  const isInTheWay = faults.length > 0 && faults.every(({ field }) => field === 'scoring');
  return isInTheWay ? changed(draft, 'scoring', undefined) : draft;
}

/** More decks need more foundations. */
function withDecks(draft: Draft, times: number): Draft {
  const sets = draft.foundations?.map((set) => {
    const count = set.count * times;
    if (set.size === 'unlimited' || !Number.isInteger(count) || count > MOST.foundationsInSet)
      return set;
    return { ...set, count, ...(set.dealt === set.count && { dealt: count }) };
  });
  return changed(draft, 'foundations', sets);
}

/** A shape has one card to each of its places. */
function withPlaces(draft: Draft): Draft {
  const shape = draft.tableau?.shape;
  const places =
    shape?.kind === 'grid' ? shape.rows * shape.columns : overlappingPlaces(shape)?.length;
  return places && places <= MOST.piles && places !== draft.tableau?.piles.length
    ? changed(draft, 'tableau.piles', each(places, 'u'))
    : draft;
}

/** With no stock, the columns take whatever cards are not dealt elsewhere. */
function withAllDealt(draft: Draft): Draft {
  const { stock, tableau } = draft;
  if (stock || !tableau || tableau.shape) return draft;
  const fault = inspectRules(draft).faults.find(({ problem }) =>
    problem.id.startsWith('fault-deals'),
  );
  if (!fault) return draft;
  const { count, cards } = fault.problem.args as { count: number; cards: number };
  const total = tableau.piles.join('').length + cards - count;
  return changed(draft, 'tableau.piles', withTotal(tableau.piles, total));
}
