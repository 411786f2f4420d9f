import { describe, expect, test } from 'vitest';
import { CELEBRATIONS } from '#shared/bridge/settings';
import { ACTS, programme } from '../../../src-renderer/table/celebration/acts';
import { castOf } from '../../../src-renderer/table/celebration/cast';

const seeded = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** Piles of thirteen, along the top or the bottom. The last card lies face down. */
function sceneOf(count, width, height, y) {
  const cards = Array.from({ length: count }, (_, id) => {
    const spot = { x: (width * (Math.floor(id / 13) + 1)) / 18, y: y * height, angle: 0, scale: 1 };
    return [
      id,
      { id, face: id === count - 1 ? null : id % 52, depth: 13 - (id % 13), layer: id, spot },
    ];
  });
  return { cards: new Map(cards), layout: { width, height, cardWidth: 60, cardHeight: 84 } };
}

const TABLES = [
  [0, 1280, 724, 0.1],
  [3, 800, 524, 0.9],
  [52, 1280, 724, 0.1],
  [104, 800, 1200, 0.5],
  [208, 800, 524, 0.1],
];

describe.each(CELEBRATIONS)('%s', (name) => {
  test.each(TABLES)('plays out with %i cards on the table', (count, width, height, y) => {
    const scene = sceneOf(count, width, height, y);
    const { seconds, momentAt } = ACTS[name]({
      width,
      height,
      cast: (size) => castOf(scene, size),
      random: seeded(count * 7919 + 12345),
      pointsOf: () => [{ x: 0.2, y: 0.2 }],
    });
    const isInSight = ({ pose }) =>
      Math.abs(pose.x - width / 2) < width / 2 && Math.abs(pose.y - height / 2) < height / 2;
    const [left, faces] = [new Set(), new Set()];
    for (let time = 0.1; time < seconds; time += 0.1) {
      const { figures, sparks = [], away } = momentAt(time, time - 0.1);
      const drawn = [...figures.map(({ pose }) => pose), ...sparks];
      expect(drawn.find((each) => Object.values(each).some(Number.isNaN))).toBeUndefined();
      for (const id of away.flatMap(({ cards }) => cards)) left.add(id);
      for (const { face } of figures.filter(isInSight)) faces.add(face);
    }
    expect(left.size).toBe(count);
    expect([...faces].every((face) => Number.isInteger(face) && face >= 0 && face < 52)).toBe(true);
    expect(faces.size).toBeGreaterThanOrEqual(count > 52 ? 13 : 52);

    // Nothing is cut off in mid-air.
    expect(seconds).toBeLessThanOrEqual(9.5);
    const last = momentAt(seconds + 0.01, seconds);
    expect([...last.figures.filter(isInSight), ...(last.sparks ?? [])]).toEqual([]);
  });
});

test('every celebration has its turn before any comes again, and none comes twice running', () => {
  const turns = programme(seeded(1));
  const names = Array.from({ length: CELEBRATIONS.length * 40 }, () => turns.next().value);
  expect(names.filter((name, index) => name === names[index - 1])).toEqual([]);
  while (names.length > 0) {
    expect(names.splice(0, CELEBRATIONS.length).toSorted()).toEqual(CELEBRATIONS.toSorted());
  }
});
