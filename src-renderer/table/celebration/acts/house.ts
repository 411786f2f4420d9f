import { CARD_HEIGHT } from '#shared/layout/geometry';
import { between, FLIGHT, mix, ramp, TURN, type Act, type Pose } from '../act';

const STOREYS = 6;
/** From the upright. Lengths are in card widths. */
const LEAN = 0.47;
const RISE = CARD_HEIGHT * Math.cos(LEAN);
const PITCH = 2 * CARD_HEIGHT * Math.sin(LEAN);
/** How a card's short side looks, as it runs away from the player. */
const DEPTH = { angle: -0.3, length: 0.72 };
const GAP = 0.062;
const FALLING = 5.4;
const SECONDS = 9;

/** In the order of building, which is also that of painting. Up is negative, from the base's middle. */
function plan() {
  const parts: { x: number; y: number; angle: number; isFaceUp: boolean }[] = [];
  for (let storey = 0; storey < STOREYS; storey++) {
    const tents = STOREYS - storey;
    const middleOf = (tent: number) => (tent - (tents - 1) / 2) * PITCH;
    for (let tent = 0; tent < tents; tent++) {
      for (const side of [-1, 1]) {
        const x = middleOf(tent) + (side * PITCH) / 4;
        parts.push({ x, y: -(storey + 0.5) * RISE, angle: -side * LEAN, isFaceUp: side > 0 });
      }
    }
    for (let tent = 0.5; tent < tents - 1; tent++) {
      parts.push({ x: middleOf(tent), y: -(storey + 1) * RISE, angle: -TURN / 4, isFaceUp: true });
    }
  }
  return parts;
}

/** The cards build a house, which stands for a moment and is blown away like leaves. */
export const house: Act = ({ width, height, cast, random }) => {
  const cardWidth = Math.min(height / (STOREYS * RISE + 1), width / (STOREYS * PITCH + 2));
  const base = { x: width / 2, y: (height + STOREYS * RISE * cardWidth) / 2 };
  const parts = plan();
  const wind = random() < 0.5 ? -1 : 1;
  const builders = cast(parts.length).map((performer, index) => {
    const { x, y, angle, isFaceUp } = parts[index];
    const placed: Pose = {
      x: base.x + x * cardWidth,
      y: base.y + y * cardWidth,
      angle,
      width: cardWidth,
      breadth: DEPTH.length * (isFaceUp ? 1 : -1),
      skew: DEPTH.angle - angle,
    };
    const falls = FALLING + (STOREYS + y / RISE) * 0.09 + random() * 0.06;
    const thrown = {
      x: (x / STOREYS / PITCH + (random() - 0.5) * 0.6 + wind * 0.1) * width * 0.75,
      y: -mix(0.05, 0.55, random()) * height,
    };
    const [spin, flutter] = [(random() - 0.5) * 6, mix(3, 7, random())];
    // The higher it stood, the later it lands.
    const aloft =
      (SECONDS - falls - 0.4) * mix(0.45, 1, 0.6 * (-y / RISE / STOREYS) + 0.4 * random());
    const sinking = (height + cardWidth - placed.y - thrown.y) / aloft;

    function poseAt(time: number): Pose {
      const age = time - falls;
      if (age <= 0) return between(performer.home, placed, ramp(time, index * GAP, FLIGHT));
      // The air soon stops the throw, and then lets it sink at an even rate.
      const slowed = 1 - Math.exp(-age * 2.6);
      const loose = ramp(age, 0, 0.5);
      const sway = Math.sin(age * flutter * 0.6) * cardWidth * 0.45 * loose;
      return {
        x: placed.x + thrown.x * slowed + sway,
        y: placed.y + thrown.y * slowed + sinking * (age - slowed / 2.6),
        angle: angle + spin * age,
        width: cardWidth,
        breadth: mix(placed.breadth, Math.sign(placed.breadth), loose) * Math.cos(age * flutter),
        skew: placed.skew * (1 - loose),
      };
    }
    return { performer, poseAt };
  });

  return {
    seconds: SECONDS,
    cardWidth,
    dusk: 0.45,
    momentAt(time) {
      const out = builders.filter((_, index) => time > index * GAP);
      return {
        figures: out.map(({ performer, poseAt }) => ({ face: performer.face, pose: poseAt(time) })),
        away: out.map(({ performer }) => performer),
      };
    },
  };
};
