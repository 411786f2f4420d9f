import { FACE_COUNT } from '#shared/cards/card';
import { FLIGHT, onOutings, ramp, TURN, type Act, type Spark } from '../act';

/** From the outside in. Lengths are shares of the table's shorter side. */
const RINGS = [
  { cards: 24, radius: 0.365, cardWidth: 0.135, speed: 0.42 },
  { cards: 17, radius: 0.245, cardWidth: 0.12, speed: -0.6 },
  { cards: 11, radius: 0.13, cardWidth: 0.095, speed: 0.85 },
];
const GAP = 0.034;
const RETURNING = 6.2;
const RETURN_GAP = 0.02;
/** A wave runs round and turns the cards over, and a second turns them back. */
const WAVES = [2.9, 4.5];

/** The cards wheel in three rings, which ripple, twist and close like a flower. */
export const rosette: Act = ({ width, height, cast, random }) => {
  const side = Math.min(width, height);
  const way = random() < 0.5 ? -1 : 1;
  const seats = RINGS.flatMap((ring, tier) =>
    Array.from({ length: ring.cards }, (_, seat) => ({ ...ring, tier, round: seat / ring.cards })),
  );
  const around = (angle: number, radius: number) => ({
    x: width / 2 + Math.sin(angle) * radius * side,
    y: height / 2 - Math.cos(angle) * radius * side,
  });
  const cardsAt = onOutings(cast(FACE_COUNT), (index) => {
    const { radius, cardWidth, speed, tier, round } = seats[index];
    return {
      leaves: index * GAP,
      returns: RETURNING + (FACE_COUNT - 1 - index) * RETURN_GAP,
      poseAt(time) {
        const angle = round * TURN + way * speed * time;
        const [over, back] = WAVES.map((at) => ramp(time, at + round * 0.7 + tier * 0.18, 0.45));
        const closed = ramp(time, 3.2 + tier * 0.15, 1) - ramp(time, 4.6 + tier * 0.15, 1);
        return {
          ...around(angle, radius * (1 - 0.14 * closed)),
          angle: angle + (0.28 + closed * 0.5) * Math.sign(speed) * way,
          width: cardWidth * side,
          // The middle ring shows its other side, which sets the three apart.
          breadth: Math.cos((over + back + tier) * Math.PI),
          skew: 0,
        };
      },
    };
  });

  const rays = Array.from({ length: 96 }, (_, index) => ({
    angle: index * TURN * 0.382,
    start: 1.9 + index * 0.04,
  }));
  const sparksAt = (time: number) =>
    rays.flatMap(({ angle, start }, index): Spark[] => {
      const age = (time - start) / 1.7;
      if (age <= 0 || age >= 1) return [];
      const at = (share: number) => around(angle + way * share * 0.5, 0.47 + share * 0.45);
      const brightness = Math.sin(age * Math.PI);
      return [{ ...at(age), tail: at(age - 0.08), suit: index % 4, size: side * 0.03, brightness }];
    });

  return {
    seconds: RETURNING + FACE_COUNT * RETURN_GAP + FLIGHT,
    cardWidth: RINGS[0].cardWidth * side,
    dusk: 0.4,
    momentAt: (time) => ({ ...cardsAt(time), sparks: sparksAt(time) }),
  };
};
