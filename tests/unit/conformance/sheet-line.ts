// Translates a game back into the fact sheet's vocabulary, so that the two compare field by field.
import { packOf } from '#shared/rules/mechanisms/pack';

const OUR_DEALINGS = {
  'kings-to-bottom': 'kings-bottom',
  'starter-per-suit': 'one-per-suit',
  'low-cards-buried': 'aces-twos-bottom',
};
const OUR_GOALS = {
  'clear-tableau': 'tableau',
  'clear-stock': 'stock',
  'aces-left': 'aces',
  'one-pile': 'special',
  clock: 'special',
};

const countOf = (letter, text) => text.split(letter).length - 1;
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

export function asSheetLine({ id, name, aliases, family, tier, rules }) {
  const { decks, suits, dealing, discard, cells, reserve, redeal, goal } = rules;
  const isPairing = discard && discard.by !== 'outranked';
  return {
    id,
    name,
    aliases,
    family,
    tier,
    decks,
    suits,
    removed: rules.without?.length,
    deal: rules.tableau?.play === 'gaps' ? undefined : (OUR_DEALINGS[dealing] ?? dealing),
    tableau: rules.tableau ? tableauOf(rules) : null,
    foundations: foundationsOf(rules),
    stock: rules.stock ? stockOf(rules) : null,
    cells: cells ? { filled: 0, ...cells } : null,
    reserve: reserve
      ? {
          ...dealtPiles(reserve.piles),
          to: reserve.homeOnly && 'foundations',
          refill: reserve.refill?.from,
        }
      : null,
    pairs: isPairing
      ? { match: discard.by, sum: discard.sum, reach: discard.touching ? 'touching' : 'any' }
      : undefined,
    redeal: redeal && { count: redeal.count, kind: redeal.kind.replace('scattered-', '') },
    win: goal === 'all-home' ? (discard ? 'discard' : 'foundations') : (OUR_GOALS[goal] ?? goal),
    // The sheet leaves out Canfield's traditional stakes.
    scoring: id === 'canfield' ? undefined : rules.stakes,
  };
}

const dealtPiles = (piles) => ({
  down: piles.map((pile) => countOf('d', pile)),
  up: piles.map((pile) => countOf('u', pile)),
  faces: piles.some((pile) => pile.includes('ud')) ? piles : undefined,
});

function sequenceOf({ suits, ranks, step, wrap = false }) {
  return {
    build: suits.replace('alternate', 'alt'),
    direction: ranks.replace('either', 'both'),
    step,
    wrap,
  };
}

function buildOf({ build, play }) {
  if (!build) return { build: play === 'gaps' ? 'gap' : 'none' };
  return build.ranks === 'any' ? { build: 'free' } : sequenceOf(build);
}

function tableauOf(rules) {
  const { tableau, stock } = rules;
  const drawn = stock?.to === 'hand' ? 'hand' : 'waste';
  const isShaped = tableau.shape && tableau.shape.kind !== 'clock';
  return {
    ...(isShaped ? { shape: shapeOf(rules) } : dealtPiles(tableau.piles)),
    ...buildOf(tableau),
    group: tableau.groups.replace('alternate', 'alt'),
    empty: tableau.spaces,
    from: tableau.onlyFromWaste && [drawn],
    emptyFrom: tableau.spacesFromWaste && [drawn],
    emptySingle: tableau.spacesTakeOne,
    max: tableau.limit,
    refill: tableau.refill?.from.map((source) => source.replace('waste', drawn)) ?? [],
    refillCount: tableau.refill?.cards,
  };
}

function shapeOf(rules) {
  const { shape, piles, play } = rules.tableau;
  return {
    kind: shape.kind.replace('pyramids', 'pyramid'),
    cards: play === 'gaps' ? packOf(rules).length : piles.join('').length,
    faceUp: piles.includes('d') ? 'uncovered' : 'all',
    rows:
      shape.heights?.length > 1
        ? shape.heights
        : (shape.heights?.[0] ?? shape.height ?? shape.rows),
    cols: shape.columns,
  };
}

function foundationsOf({ foundations, discard, takeBack }) {
  if (discard) return { discard: true, rule: discard.by === 'outranked' ? discard.by : undefined };
  if (!foundations) return null;
  const sets = foundations.map(({ count, base, size = 13, dealt = 0, whole, ...sequence }) => ({
    count,
    base,
    dealt,
    whole,
    size: size === 'unlimited' ? null : size,
    ...sequenceOf(sequence),
  }));
  return { sets, takeBack: Boolean(takeBack) };
}

function stockOf(rules) {
  const { stock, tableau, reserve, cells, foundations = [] } = rules;
  const laidOut = [...(tableau?.piles ?? []), ...(reserve?.piles ?? [])].join('').length;
  const starters = total(foundations.map(({ dealt = 0 }) => dealt));
  return {
    ...stock,
    lastRow: undefined,
    cards: packOf(rules).length - laidOut - starters - (cells?.filled ?? 0),
    ...(stock.to === 'refills' && { to: 'none', draw: 0 }),
    ...(stock.to === 'tableau' && { emptyPile: stock.emptyPile ?? 'filled' }),
  };
}

/** What a line's special note stands for here, where that touches one of its fields. */
const SPECIALS = {
  'miss-milligan': (line) => (line.cells = { count: 1, filled: 0, holdsRun: true }),
  'scorpion-towers'(line) {
    line.deal = 'middle-cells';
    line.tableau.empty = 'any';
  },
  baroness: (line) => (line.reserve = null),
  'russian-aces': (line) => (line.stock.emptyPile = 'only'),
  intelligence: (line) => (line.redeal.kind = 'restock'),
  // These two follow other sources than the sheet does: PySolFC's help, and KPat.
  'thirty-six': (line) => (line.deal = 'skim-aces-short'),
  'tvetes-grandfather': (line) => (line.redeal.kind = 'sweeps'),
};

/** Our two ways of saying the same thing differently, applied to a line of the sheet. */
export function restated(line) {
  if (line.name) SPECIALS[line.id]?.(line);
  for (const part of [line.tableau, line.reserve]) {
    // A squared pile shows only its top card, which is what face down means here.
    if (!part?.squared) continue;
    part.down = part.up.map((cards) => cards - 1);
    part.up = part.up.map(() => 1);
    delete part.squared;
  }
  // A reserve place that is dealt nothing and can never get a card is left out.
  const { reserve, stock } = line;
  while (reserve?.up.at(-1) === 0 && stock?.to !== 'reserve') {
    reserve.up.pop();
    reserve.down.pop();
  }
  return line;
}
