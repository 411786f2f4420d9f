import { describe, expect, it } from 'vitest';
import { findGame, GAMES } from '#shared/games/catalogue';
import { offersDraw, withHouseRules } from '#shared/games/house-rules';
import { distance, overlapArea } from '#shared/layout/geometry';
import { layOut } from '#shared/layout/layout';
import { planTable } from '#shared/layout/plan';
import { boxOf, rankHeight, SMALLEST_READABLE_RANK, spreadCards } from '#shared/layout/spread';
import { openingView } from '#shared/play/opening-view';
import { compile } from '#shared/rules/ruleset';

/** An 800x600 window, less the top bar and the status line. */
const SMALLEST = { width: 800, height: 524 };
const SIZES = [SMALLEST, { width: 1280, height: 724 }, { width: 900, height: 1400 }];
const ROUNDING = 0.01;

const layoutOf = (id, size = SMALLEST, options = {}) =>
  layOut(planTable(findGame(id).rules), size, options);
const pileOf = (length, down = 0) => ({
  cards: Array.from({ length }, (_, id) => ({ id, face: id < down ? null : 0 })),
});
const liesIn = (box, room, allowance = ROUNDING) =>
  box.x >= room.x - allowance &&
  box.y >= room.y - allowance &&
  box.x + box.width <= room.x + room.width + allowance &&
  box.y + box.height <= room.y + room.height + allowance;

function faultsOf(rules, size, options) {
  const places = [...layOut(planTable(rules), size, options).places.values()];
  const wanted = [...compile(rules).piles.names, ...(rules.redeal ? ['d'] : [])];
  // Wall's bricks overlap as a wall's courses do, and none of them covers another.
  const isBrick = ({ name }) => rules.tableau?.shape?.kind === 'wall' && name[0] === 't';
  const mayCover = (first, second) =>
    (first.coveredBy && second.coveredBy) ||
    (isBrick(first) && isBrick(second)) ||
    (first.racked && second.name[0] === 'f');
  const overlaps = places.flatMap((first, index) =>
    places
      .slice(index + 1)
      .filter((second) => overlapArea(first.room, second.room) > 0 && !mayCover(first, second))
      .map((second) => `${first.name} overlaps ${second.name}`),
  );
  return [
    ...wanted.filter((name) => !places.some((place) => place.name === name)),
    ...places.filter(({ name }) => !wanted.includes(name)).map(({ name }) => `${name} is spare`),
    ...places
      .filter(({ room }) => !liesIn(room, { x: 0, y: 0, ...size }))
      .map(({ name }) => `${name} is off`),
    ...overlaps,
  ];
}

/** An upper bound: every deal from the stock may let a new run of thirteen begin. */
function longestPossible({ tableau, stock, decks }) {
  const { piles, build, groups, limit } = tableau;
  const all = decks * 52;
  const dealt = Math.max(...piles.map((deal) => deal.length));
  const deals =
    stock?.to === 'tableau' ? Math.ceil((all - piles.join('').length) / piles.length) : 0;
  if (!build) return dealt + deals;
  if (tableau.keepsDirection) return dealt + 12;
  const isEndless = groups === 'loose' || build.wrap || !['up', 'down'].includes(build.ranks);
  return Math.min(limit ?? all, isEndless ? all : dealt + 12 + deals * 13);
}

describe('every game', () => {
  it('has each pile in the window and clear of the others, for either hand', () => {
    const faults = GAMES.flatMap((game) =>
      [
        ...SIZES.flatMap((size) => faultsOf(game.rules, size)),
        ...faultsOf(game.rules, SMALLEST, { leftHanded: true }),
        ...(offersDraw(game) ? faultsOf(withHouseRules(game, { draw: 3 }), SMALLEST) : []),
      ].map((fault) => `${game.id}: ${fault}`),
    );
    expect(faults).toEqual([]);
  });

  it('keeps a pile of any length in its room', () => {
    const faults = GAMES.flatMap(({ id, rules }, index) => {
      const layout = layOut(planTable(rules), SMALLEST, { largePrint: index % 2 === 1 });
      const oneOfEach = new Map(
        [...layout.places.values()].map((place) => [place.name[0] + place.spread, place]),
      );
      // A squared pile's thickness may show in the gap beside it.
      const allowance = layout.cardWidth * 0.04;
      return [...oneOfEach.values()].flatMap((place) =>
        [1, 2, 3, 5, 13, 30, rules.decks * 52]
          .filter((length) =>
            spreadCards({ ...pileOf(length, length >> 2), spread: 3 }, place, layout).some(
              (spot) => !liesIn(boxOf(spot, layout), place.room, allowance),
            ),
          )
          .map((length) => `${id}: ${length} cards in ${place.name}`),
      );
    });
    expect(faults).toEqual([]);
  });

  it('shows rank and suit in its longest pile, up to 45 cards in a line or 27 in a fan', () => {
    const faults = GAMES.filter(({ rules }) => rules.tableau && !rules.tableau.shape).filter(
      ({ rules, tier }) => {
        const layout = layOut(planTable(rules), SMALLEST);
        const place = layout.places.get('t1');
        // The best-known games get their longest possible column in full.
        const most = place.spread === 'arc' ? 27 : tier === 1 ? Infinity : 45;
        const down = Math.max(
          ...rules.tableau.piles.map((deal) => deal.replaceAll('u', '').length),
        );
        const spots = spreadCards(
          pileOf(Math.min(most, longestPossible(rules)), down),
          place,
          layout,
        );
        return spots.some((spot) => rankHeight(spot, layout) < SMALLEST_READABLE_RANK);
      },
    );
    expect(faults.map(({ id }) => id)).toEqual([]);
  });
});

describe('a long column', () => {
  it.each([false, true])('leaves each index uncovered (large print: %s)', (largePrint) => {
    const layout = layoutOf('spider', SMALLEST, { largePrint });
    for (let length = 7; length <= 83; length++) {
      const spots = spreadCards(pileOf(length, 5), layout.places.get('t1'), layout);
      spots.slice(5).forEach((spot, index, faceUp) => {
        const { x, y } = boxOf(spot, layout);
        const rank = rankHeight(spot, layout);
        const width = spot.index.edge === 'corner' ? rank * 2 : layout.cardWidth * spot.scale;
        const printed = { x, y, width, height: rank * 1.2 };
        const covers = faceUp
          .slice(index + 1)
          .filter((later) => overlapArea(boxOf(later, layout), printed) > ROUNDING);
        expect(covers).toEqual([]);
      });
    }
  });
});

it('never shrinks the cards of a pile as it is dealt', () => {
  const shrunk = GAMES.filter(({ rules }) => {
    const layout = layOut(planTable(rules), SMALLEST);
    return openingView(rules, 1).piles.some((pile) =>
      spreadCards(pile, layout.places.get(pile.name), layout).some(({ scale }) => scale !== 1),
    );
  });
  expect(shrunk.map(({ id }) => id)).toEqual([]);
});

describe('the familiar tables', () => {
  it('grow with the window', () => {
    const widths = [SMALLEST, SIZES[1], { width: 2560, height: 1364 }].map(
      (size) => layoutOf('klondike', size).cardWidth,
    );
    expect(widths[0]).toBeGreaterThanOrEqual(80);
    expect(widths[1]).toBeGreaterThanOrEqual(115);
    expect(widths[2]).toBeGreaterThanOrEqual(215);
  });

  it("line Klondike's top row up with its columns, and swap it for the left hand", () => {
    const xOf = (layout, name) => Math.round(layout.places.get(name).home.x);
    const usual = layoutOf('klondike');
    expect(['s', 'w', 'f1', 'f4'].map((name) => xOf(usual, name))).toEqual(
      ['t1', 't2', 't4', 't7'].map((name) => xOf(usual, name)),
    );
    const swapped = layoutOf('klondike', SMALLEST, { leftHanded: true });
    expect(['s', 'w', 'f1', 't1'].map((name) => xOf(swapped, name))).toEqual(
      ['t7', 't6', 't1', 't1'].map((name) => xOf(usual, name)),
    );
  });

  it.each([
    ['spider', SMALLEST],
    ['spider', SIZES[1]],
    ['spider-3-suits', SIZES[1]],
  ])('give the columns of %s the whole height of %o', (id, size) => {
    const { places, cardWidth } = layoutOf(id, size);
    expect(places.get('t1').room.height).toBeGreaterThan(size.height * 0.94);
    const racked = ['s', 'f1', 'f8'].map((name) => places.get(name).home);
    expect(new Set(racked.map(({ x }) => x)).size).toBe(1);
    expect(racked[2].y - racked[1].y).toBeLessThan(2.5 * cardWidth);
  });

  it('open their columns out in a tall window, and keep its width for the cards', () => {
    const stepIn = (layout) => {
      const [first, second] = spreadCards(pileOf(13), layout.places.get('t1'), layout);
      return (second.y - first.y) / layout.cardWidth;
    };
    const tall = layoutOf('spider', SIZES[2]);
    expect(tall.places.get('f1').home.y).toBe(tall.places.get('f8').home.y);
    expect(stepIn(tall)).toBeGreaterThan(1.5 * stepIn(layoutOf('spider', SIZES[1])));
  });

  it.each([SIZES[2], { width: 960, height: 1004 }])('deal Klondike well down %o', (size) => {
    const layout = layoutOf('klondike', size);
    const last = boxOf(spreadCards(pileOf(7, 6), layout.places.get('t7'), layout).at(-1), layout);
    expect(last.y + last.height).toBeGreaterThan(size.height * 0.6);
  });

  it("keep Treize's heap in the corner, clear of the apex", () => {
    const { places, cardWidth } = layoutOf('treize');
    expect(places.get('f1').home.x - places.get('t1').home.x).toBeGreaterThan(3 * cardWidth);
  });

  it('mark the rows that Accordion will fill', () => {
    const { mats, places } = layoutOf('accordion');
    const lanesUnder = ({ room }) => mats.filter((mat) => liesIn(room, mat)).length;
    const line = [...places.values()].filter(({ name }) => name !== 's');
    expect(line.map(lanesUnder)).toEqual(Array(52).fill(1));
    expect(lanesUnder(places.get('s'))).toBe(0);
    expect(overlapArea(mats[0], mats[1])).toBe(0);
  });

  it('give the Castle wings, La Belle Lucie fans and the Clock a round face', () => {
    const castle = layoutOf('beleaguered-castle').places;
    expect([castle.get('t1').spread, castle.get('t8').spread]).toEqual(['left', 'right']);
    expect(castle.get('f1').home.x).toBeCloseTo(SMALLEST.width / 2);
    expect(layoutOf('la-belle-lucie').places.get('t1').spread).toBe('arc');

    const clock = layoutOf('clock').places;
    const middle = clock.get('t13').home;
    const radius = middle.y - clock.get('t12').home.y;
    for (let hour = 1; hour <= 12; hour++) {
      expect(distance(middle, clock.get(`t${hour}`).home) / radius).toBeCloseTo(1, 1);
    }
  });
});

it('every plan crosses the bridge unchanged', () => {
  for (const { id, rules } of GAMES) {
    const plan = planTable(rules);
    expect(JSON.parse(JSON.stringify(plan)), id).toEqual(plan);
  }
});
