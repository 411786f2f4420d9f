import { FACE_COUNT } from '#shared/cards/card';
import { CARD_HEIGHT } from '#shared/layout/geometry';
import { FACE_UP, mix, type Act, type Figure } from '../act';

/** In table heights a second, squared. */
const GRAVITY = 3.4;
const BOUNCE = 0.78;
/** As a share of the table's height. A card that lies lower must first leap to it. */
const LEAST_DROP = 0.55;
const LAUNCHING = 7;
/** Below 1, the first few cards have the table to themselves. */
const QUICKENING = 0.55;
const LAST_GONE = 9.5;
/** In card widths, along the floor. */
const PRINT_GAP = 0.075;

/** The classic: each card bounces off the table, and leaves its print all the way. */
export const trail: Act = ({ width, height, cast, random }) => {
  const bouncers = cast(FACE_COUNT).map((performer, index) => {
    const { home } = performer;
    const half = (home.width * CARD_HEIGHT) / 2;
    const from = home.y > height ? { x: width * mix(0.25, 0.75, random()), y: -half } : home;
    const launch = LAUNCHING * (index / (FACE_COUNT - 1)) ** QUICKENING;
    // Most head for the far side, which gives them longer on the table.
    const way = random() < mix(0.1, 0.9, from.x / width) ? -1 : 1;
    const journey = (way < 0 ? from.x : width - from.x) + home.width;
    const speed = Math.max(width * mix(0.17, 0.36, random()), journey / (LAST_GONE - launch));
    const floor = height - half;
    const drop = Math.max(0, floor - from.y) / height;
    const leap = Math.hypot(
      random() * 0.6,
      Math.sqrt(2 * GRAVITY * Math.max(0, LEAST_DROP - drop)),
    );
    const step = Math.min((home.width * PRINT_GAP) / speed, 1 / 50);
    const printAt = (age: number): Figure => ({
      face: performer.face,
      pose: {
        ...FACE_UP,
        width: home.width,
        x: from.x + way * speed * age,
        y: floor - altitude(drop, leap, age) * height,
      },
    });
    return { performer, launch, step, prints: Math.ceil(journey / speed / step), printAt };
  });

  return {
    seconds: LAST_GONE,
    cardWidth: 0,
    dusk: 0,
    leavesTrail: true,
    momentAt(time, since) {
      const launched = bouncers.filter(({ launch }) => launch < time);
      const figures = launched.flatMap(({ launch, step, prints, printAt }) => {
        const [first, next] = [since, time].map((then) =>
          Math.min(prints, Math.max(0, Math.ceil((then - launch) / step))),
        );
        return Array.from({ length: next - first }, (_, index) => printAt((first + index) * step));
      });
      return { figures, away: launched.map(({ performer }) => performer) };
    },
  };
};

function altitude(from: number, upward: number, age: number): number {
  for (;;) {
    const landingSpeed = Math.sqrt(upward ** 2 + 2 * GRAVITY * from);
    const airtime = (upward + landingSpeed) / GRAVITY;
    if (age < airtime) return from + upward * age - (GRAVITY * age ** 2) / 2;
    if (landingSpeed < 0.05) return 0;
    [from, upward, age] = [0, landingSpeed * BOUNCE, age - airtime];
  }
}
