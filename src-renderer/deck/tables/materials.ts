import { at, box, disc, fill, mirrored, stroke } from '../brush';
import { paintFelt, paintTiled, type Surface } from '../felt';
import { FELT_COLORS } from '../palette';
import { noise, paintLamplight, scaleFor, texture } from './textures';

const PLANKS = 4;

const wood = texture([1200, 720], FELT_COLORS.walnut.center, () => {
  const [figure, fibre, tone] = [noise(3, 11, 1), noise(24, 480, 2), noise(2, 24, 3)];
  return (u, v) => {
    const plank = Math.floor(v * PLANKS);
    const across = v * PLANKS - plank;
    const along = u + plank * 0.37;
    // Each year's ring darkens slowly and ends at once.
    const ring = (across * 7 + figure(along, v + plank * 0.3) * 7) % 1;
    const late = ring < 0.85 ? (ring / 0.85) ** 2 : (1 - ring) / 0.15;
    const joint = across < 0.01 ? 0.5 : across < 0.02 ? 1.12 : 1;
    const own = [1, 0.92, 1.04, 0.96][plank];
    return joint * own * (0.9 - late * 0.15 + fibre(along, v) * 0.15 + tone(along, v) * 0.16);
  };
});

export const walnut: Surface = (pen, width, height) => {
  paintTiled(pen, width, height, wood(), scaleFor(width, height));
  paintLamplight(pen, width, height, '#1c0e04a6');
};

const hide = texture([512, 512], FELT_COLORS.leather.center, () => {
  const [pebbles, creases, mottle] = [noise(150, 150, 4), noise(60, 76, 5), noise(6, 6, 6)];
  const relief = (u: number, v: number) =>
    pebbles(u, v) + Math.min(0.14, Math.abs(creases(u, v) - 0.5)) * 4;
  return (u, v) => 0.95 + (relief(u, v) - relief(u + 0.002, v + 0.002)) * 0.2 + mottle(u, v) * 0.1;
});

/** A desk's top, tooled in gold. The border keeps to the margin that the cards leave. */
export const leather: Surface = (pen, width, height) => {
  const [scale, gold] = [scaleFor(width, height), '#d9b264'];
  const [right, bottom] = [width / scale / 2, height / scale / 2];
  const frame = (inset: number) =>
    box(inset - right, inset - bottom, 2 * (right - inset), 2 * (bottom - inset));
  const corner = () => {
    stroke(
      pen,
      `${gold}80`,
      1.2,
      'M0-74C-4-44-30-52-30-30C-52-30-44-4-74 0M0-52C-10-34-20-36-20-20C-36-20-34-10-52 0',
    );
    at(pen, [-34, -34, -1 / 8], () =>
      mirrored(pen, () => fill(pen, `${gold}80`, 'M0 0Q7-12 0-26ZM1 2Q6-10 17-8Q12 2 1 2Z')),
    );
  };
  paintTiled(pen, width, height, hide(), scale);
  paintLamplight(pen, width, height, '#170504b8');
  at(pen, [width / 2, height / 2, 0, scale], () => {
    stroke(pen, `${gold}a6`, 1.6, frame(4));
    stroke(pen, `${gold}66`, 0.8, frame(8));
    if (bottom > 150) mirrored(pen, () => at(pen, [right - 8, bottom - 8], corner));
  });
};

const flax = texture([512, 512], FELT_COLORS.linen.center, () => {
  const [warp, weft, slubs] = [noise(300, 14, 7), noise(14, 300, 8), noise(256, 256, 9)];
  return (u, v) => 0.91 + (warp(u, v) + weft(u, v)) * 0.065 + slubs(u, v) * 0.06;
});

/** With the woven stripes of a kitchen cloth along its near edge. */
export const linen: Surface = (pen, width, height) => {
  const scale = scaleFor(width, height);
  paintTiled(pen, width, height, flax(), scale);
  for (const [rise, breadth] of [
    [62, 3],
    [54, 16],
    [33, 3],
  ]) {
    fill(pen, '#35566e59', box(0, height - rise * scale, width, breadth * scale));
  }
  paintLamplight(pen, width, height, '#2c4a5040');
};

/** Half of a flower in its ogee, which is 150 wide and 220 high. */
const DAMASK = [
  'M0-74C12-56 17-40 0-12Z',
  'M2-6C8-34 24-48 40-40C28-36 30-18 2-6Z',
  'M3 2C22-18 52-22 56 0C57 12 42 15 39 6C46 8 49 2 45-2C36-10 20 2 3 2Z',
  'M3 9C20 8 36 18 34 38C26 26 12 30 3 9Z',
  'M0 14C10 32 14 46 0 72Z',
  disc(0, -84, 3.5) + disc(19, -57, 3) + disc(19, 45, 3) + disc(0, 82, 3.5),
].join('');

export const damask: Surface = (pen, width, height) => {
  const scale = scaleFor(width, height) * 0.8;
  const [columns, rows] = [Math.ceil(width / scale / 300), Math.ceil(height / scale / 220) + 1];
  const half = () => {
    fill(pen, '#bff5ec14', DAMASK);
    stroke(pen, '#bff5ec12', 2.5, 'M0-110C0-70 75-50 75 0');
  };
  paintFelt(pen, width, height, FELT_COLORS.damask);
  at(pen, [width / 2, height / 2, 0, scale], () => {
    for (let row = -rows; row <= rows; row++) {
      for (let column = -columns; column <= columns; column++) {
        at(pen, [(column + (row & 1) / 2) * 150, row * 110], () => mirrored(pen, half));
      }
    }
  });
};
