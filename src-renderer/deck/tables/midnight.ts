import { box, disc, fill, scatter, sparkle, times, wash } from '../brush';
import { paintNap, type Surface } from '../felt';
import { noise } from './textures';

/** From the farthest: each range's colour, and its foot and its height as shares of the table's. */
const RANGES = [
  { color: '#343a72', foot: 0.88, rise: 0.17 },
  { color: '#222856', foot: 0.93, rise: 0.13 },
  { color: '#10142f', foot: 0.99, rise: 0.08 },
];
const STEPS = 160;

const pine = (x: number, y: number, size: number) =>
  times(3, (tier) => {
    const spread = size * (0.14 + tier * 0.06);
    return `M${x} ${y - size * (1 - tier * 0.25)}l${spread} ${size * 0.55}h${-2 * spread}Z`;
  }).join('');

/** Hills under the stars. They keep low, where few cards reach. */
export const midnight: Surface = (pen, width, height) => {
  const random = scatter(3);
  const unit = Math.max(0.5 * devicePixelRatio, height / 800);
  const sky = wash(pen, 0, height, ['#0c1029', '#151c45', '#232c5c', '#43447f', '#8a6690']);
  fill(pen, sky, box(0, 0, width, height));
  for (let left = (width * height) / unit ** 2 / 3200; left > 0; left--) {
    const [x, y, size] = [random() * width, random() * height * 0.8, random()];
    pen.globalAlpha = (0.25 + size * 0.55) * (1 - y / height);
    fill(pen, '#fff6df', size > 0.96 ? sparkle(x, y, 6 * unit) : disc(x, y, (0.5 + size) * unit));
  }
  pen.globalAlpha = 1;
  const moon = height * 0.03;
  const crescent = `a${moon} ${moon} 0 1 0 ${moon * 1.2} ${moon * 1.4}a${moon * 0.95} ${moon * 0.95} 0 0 1 ${-moon * 1.2} ${-moon * 1.4}Z`;
  fill(pen, '#f7e6b9', `M${width * 0.94} ${height * 0.63}${crescent}`);
  RANGES.forEach(({ color, foot, rise }, range) => {
    const [hills, crags] = [noise(6 - range, 1, range + 11), noise(29, 1, range + 21)];
    const top = (u: number) => height * (foot - rise * (hills(u, 0) + crags(u, 0) * 0.12));
    const ridge = times(STEPS + 1, (step) => `L${(step / STEPS) * width} ${top(step / STEPS)}`);
    fill(pen, color, `M0 ${height}${ridge.join('')}V${height}Z`);
    for (let tree = 0; tree < range * 16; tree++) {
      // They stand to the sides, and leave the middle clear.
      const u = (1 + (random() - 0.5) * 0.45) % 1;
      fill(pen, color, pine(u * width, top(u), height * range * (0.014 + random() * 0.02)));
    }
  });
  paintNap(pen, width, height);
};
