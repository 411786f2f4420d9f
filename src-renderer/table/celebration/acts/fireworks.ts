import { FACE_COUNT, SUITS } from '#shared/cards/card';
import { clamp, type Point } from '#shared/layout/geometry';
import { between, FACE_UP, FLIGHT, mix, ramp, TURN, type Act, type Pose, type Spark } from '../act';

const CARDS_A_ROCKET = 4;
const ROCKETS = FACE_COUNT / CARDS_A_ROCKET;
const GATHER_GAP = 0.012;
const FIRST = 1.25;
const GAP = 0.4;
/** The last four burst together, each in the shape of a suit. */
const FINALE = 5.6;
const CLIMB = 0.75;
const GLOW = { round: 1.7, shaped: 2.5 };

/** The cards gather in a fan, and go up four at a time to burst into pips. */
export const fireworks: Act = ({ width, height, cast, random, pointsOf }) => {
  const side = Math.min(width, height);
  const cardWidth = side / 8;
  const rounds = ROCKETS - SUITS.length;
  const shift = random();
  const rockets = Array.from({ length: ROCKETS }, (_, index) => {
    if (index >= rounds) {
      const suit = index - rounds;
      const at = { x: width * (0.5 + (suit - 1.5) * 0.235), y: height * 0.46 };
      const stars = pointsOf(suit).map((point) => ({ ...point, suit }));
      const reach = Math.min(width * 0.22, height * 0.6);
      return { launch: FINALE + suit * 0.07, at, reach, stars, isShaped: true };
    }
    // Steps of the golden ratio keep each burst clear of the last few.
    const across = (shift + index * 0.382) % 1;
    const at = { x: width * mix(0.17, 0.83, across), y: height * mix(0.24, 0.46, random()) };
    const reach = side * mix(0.22, 0.32, random());
    return { launch: FIRST + index * GAP, at, reach, stars: rings(index), isShaped: false };
  });

  const performers = cast(FACE_COUNT);
  function poseAt(index: number, time: number): Pose | undefined {
    const { launch, at } = rockets[Math.floor(index / CARDS_A_ROCKET)];
    const climbed = (time - launch) / CLIMB;
    if (climbed >= 1) return undefined;
    // The fan is used up from its ends, so that it stays in the middle.
    const angle =
      (index % 8 < 4 ? 1 : -1) * (24.5 - Math.floor(index / 8) * 4 - (index % 4)) * 0.03;
    const hub = { x: width / 2, y: height + side * 0.3 };
    const inFan = {
      ...FACE_UP,
      x: hub.x + Math.sin(angle) * side * 0.45,
      y: hub.y - Math.cos(angle) * side * 0.45,
      angle,
      width: cardWidth,
    };
    if (climbed <= 0)
      return between(performers[index].home, inFan, ramp(time, index * GATHER_GAP, FLIGHT * 0.8));
    const spun = TURN * (1 + (index % CARDS_A_ROCKET) / 8);
    const aloft = { ...FACE_UP, ...at, angle: spun, width: cardWidth * 0.3 };
    return between(inFan, aloft, 1 - (1 - climbed) ** 2);
  }

  const sparksAt = (time: number) =>
    rockets.flatMap(({ launch, at, reach, stars, isShaped }): Spark[] => {
      const age = time - launch - CLIMB;
      const spent = age / (isShaped ? GLOW.shaped : GLOW.round);
      if (spent <= 0 || spent >= 1) return [];
      return stars.map((star, index) => {
        const pointAt = (then: number): Point => {
          const spread = reach * (1 - Math.exp(-then * 4.5));
          // A shape hangs long enough to be seen, and then rains down.
          const sinking = isShaped ? Math.max(0, then - 1.3) * (1.2 + (index % 7) * 0.2) : then;
          return {
            x: at.x + star.x * spread,
            y: at.y + star.y * spread + side * 0.045 * sinking ** 2,
          };
        };
        const twinkle =
          1 - ramp(spent, 0.45, 0.2) * 0.5 * (1 + Math.sin(age * 14 + index * 2.4)) * 0.7;
        return {
          ...pointAt(age),
          tail: pointAt(Math.max(0, age - 0.2)),
          suit: star.suit,
          size: (isShaped ? reach * 0.068 : side * 0.028) * clamp(0.4 + age * 3, 0, 1),
          brightness: (1 - ramp(spent, 0.65, 0.35)) * twinkle,
        };
      });
    });

  return {
    seconds: rockets[ROCKETS - 1].launch + CLIMB + GLOW.shaped,
    cardWidth,
    dusk: 0.86,
    momentAt(time) {
      const away = performers.filter((_, index) => time > index * GATHER_GAP);
      const figures = away.flatMap(({ face }, index) => {
        const pose = poseAt(index, time);
        return pose ? [{ face, pose }] : [];
      });
      // A fan is held with each card over the one to its left.
      figures.sort((first, second) => first.pose.angle - second.pose.angle);
      return { figures, away, sparks: sparksAt(time) };
    },
  };
};

/** Three rings of stars, the middle one of another suit. */
const rings = (burst: number) =>
  [28, 18, 10].flatMap((count, ring) =>
    Array.from({ length: count }, (_, star) => {
      const [angle, radius] = [((star + ring / 2) / count) * TURN + burst, 1 - ring * 0.3];
      const suit = (burst + (ring % 2)) % SUITS.length;
      return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius, suit };
    }),
  );
