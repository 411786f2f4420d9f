import { FACE_COUNT, suitOf } from '#shared/cards/card';
import type { Point } from '#shared/layout/geometry';
import { FLIGHT, onOutings, ramp, TURN, type Act, type Spark } from '../act';

const { sin, cos } = Math;

/** Closed curves within 1 of the origin: a figure of eight, a trefoil and a looped ring. */
const ROUTES: ((along: number) => Point)[] = [
  (along) => ({ x: sin(along), y: -sin(2 * along) }),
  (along) => ({
    x: (sin(along) + 2 * sin(2 * along)) / 2.75,
    y: (cos(along) - 2 * cos(2 * along) + 0.47) / 2.55,
  }),
  (along) => ({
    x: (sin(along) + 0.62 * sin(3 * along)) / 1.18,
    y: -(cos(along) + 0.62 * cos(3 * along)) / 1.62,
  }),
];
const LAP = 4.4;
/** Between one card and the next, as they pass a point. */
const GAP = 0.046;
const RETURNING = 6.3;
const RETURN_GAP = 0.018;

/** The cards follow their leader round the table, twisting like a ribbon. */
export const ribbon: Act = ({ width, height, cast, random }) => {
  const route = ROUTES[Math.floor(random() * ROUTES.length)];
  const way = random() < 0.5 ? -1 : 1;
  const cardWidth = Math.min(width / 10, height / 6.6);
  const pointAt = (time: number): Point => {
    const { x, y } = route(((time - FLIGHT) / LAP) * TURN);
    return {
      x: width / 2 + way * x * (width / 2 - cardWidth),
      y: height / 2 + y * (height / 2 - cardWidth * 0.9),
    };
  };
  const headingAt = headings(pointAt);
  const performers = cast(FACE_COUNT);
  const cardsAt = onOutings(performers, (index) => ({
    leaves: index * GAP,
    returns: RETURNING + (FACE_COUNT - 1 - index) * RETURN_GAP,
    poseAt(time) {
      const passing = time - index * GAP;
      const twist = ramp(time, 3.3 + index * 0.026, 1.3);
      return {
        ...pointAt(passing),
        angle: headingAt(passing),
        // It comes nearer as it dips, and tapers to its tail.
        width: cardWidth * (0.6 + (0.4 * pointAt(passing).y) / height) * (1 - index * 0.003),
        breadth: cos(twist * TURN),
        skew: 0,
      };
    },
  }));

  const dust = Array.from({ length: 170 }, (_, index) => ({
    shed: FLIGHT + FACE_COUNT * GAP + index * 0.018,
    drift: { x: random() - 0.5, y: random() - 0.5 },
    suit: suitOf(performers[index % FACE_COUNT].face),
  }));
  const sparksAt = (time: number) =>
    dust.flatMap(({ shed, drift, suit }): Spark[] => {
      const age = (time - shed) / 1.3;
      if (age <= 0 || age >= 1) return [];
      const from = pointAt(shed - FACE_COUNT * GAP);
      const x = from.x + drift.x * cardWidth * (0.5 + age);
      const y = from.y + (drift.y * (0.5 + age) + 0.5 * age ** 2) * cardWidth;
      return [{ x, y, suit, size: cardWidth * 0.22 * (1 - age / 2), brightness: 1 - age ** 2 }];
    });

  return {
    seconds: RETURNING + FACE_COUNT * RETURN_GAP + FLIGHT,
    cardWidth,
    dusk: 0.45,
    momentAt(time) {
      const { figures, away } = cardsAt(time);
      return { figures: figures.reverse(), away, sparks: sparksAt(time) };
    },
  };
};

/** The direction of travel, counted on past a whole turn so that it never jumps. */
function headings(pointAt: (time: number) => Point): (time: number) => number {
  const STEP = 0.05;
  const direction = (time: number, near: number) => {
    const [from, to] = [pointAt(time - STEP), pointAt(time + STEP)];
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    return angle + Math.round((near - angle) / TURN) * TURN;
  };
  const known = [direction(0, 0)];
  return (time) => {
    const step = Math.max(0, Math.round(time / STEP));
    while (known.length <= step) known.push(direction(known.length * STEP, known.at(-1)!));
    return direction(time, known[step]);
  };
}
