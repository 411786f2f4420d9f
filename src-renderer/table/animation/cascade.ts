import type { Pose } from '#shared/layout/spread';
import type { LaidCard, Scene } from '../scene/scene';

interface Tumbler {
  card: LaidCard;
  launch: number;
  /** In table widths a second, and radians a second. */
  drift: number;
  leap: number;
  spin: number;
}

/** In table heights a second, squared. */
const GRAVITY = 2.3;
const BOUNCE = 0.74;
/** As a share of the table's height, from the top. */
const LEAP_TO = 0.25;
const LAUNCHING_SECONDS = 4.5;

/** The win: the cards leap off their piles, top cards first, and bounce away. */
export class Cascade {
  private readonly tumblers: Tumbler[];

  constructor(
    private readonly scene: Scene,
    private readonly start: number,
  ) {
    const cards = [...scene.cards.values()].sort((first, second) => first.depth - second.depth);
    this.tumblers = cards.map((card, index) => {
      // Most head for the far side, which gives them longer on the table.
      const isLeftward = Math.random() < card.spot.x / scene.layout.width;
      const drift = (isLeftward ? -1 : 1) * (0.22 + Math.random() * 0.3);
      const launch = (index / cards.length) * LAUNCHING_SECONDS;
      // From a pile low on the table, a card must first rise to have any height to bounce with.
      const climb = Math.max(0, card.spot.y / scene.layout.height - LEAP_TO);
      return {
        card,
        launch,
        drift,
        leap: Math.hypot(Math.random() * 0.6, Math.sqrt(2 * GRAVITY * climb)),
        spin: drift * (2 + Math.random() * 6),
      };
    });
  }

  /** The pose of each card that has left its pile, or undefined once all have left the table. */
  posesAt(now: number): Map<number, Pose> | undefined {
    const { width, height, cardHeight } = this.scene.layout;
    const seconds = (now - this.start) / 1000;
    const floor = height - cardHeight / 2;
    const poses = new Map<number, Pose>();
    let isOver = seconds > LAUNCHING_SECONDS;
    for (const { card, launch, drift, leap, spin } of this.tumblers) {
      const age = seconds - launch;
      if (age < 0) break;
      const x = card.spot.x + drift * width * age;
      const y = floor - altitude(Math.max(0, floor - card.spot.y) / height, leap, age) * height;
      poses.set(card.id, { x, y, angle: card.spot.angle + spin * age, scale: 1 });
      if (x > -cardHeight && x < width + cardHeight) isOver = false;
    }
    return isOver ? undefined : poses;
  }
}

function altitude(from: number, upward: number, age: number): number {
  for (;;) {
    const landingSpeed = Math.sqrt(upward ** 2 + 2 * GRAVITY * from);
    const airtime = (upward + landingSpeed) / GRAVITY;
    if (age < airtime) return from + upward * age - (GRAVITY * age ** 2) / 2;
    if (landingSpeed < 0.05) return 0;
    [from, upward, age] = [0, landingSpeed * BOUNCE, age - airtime];
  }
}
