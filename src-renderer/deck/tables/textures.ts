import { scatter, times } from '../brush';
import { isolated, type Pen } from '../canvas';

/** Smooth bumps from 0 to 1, so many across and down a tile, which join up at its edges. */
export function noise(across: number, down: number, seed: number) {
  const heights = Float32Array.from(times(across * down, scatter(seed)));
  const ease = (share: number) => share * share * (3 - 2 * share);
  return (u: number, v: number): number => {
    const x = u * across;
    const y = v * down;
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const [alongX, alongY] = [ease(x - left), ease(y - top)];
    const alongRow = (row: number) => {
      const start = (row % down) * across;
      const near = heights[start + (left % across)];
      return near + (heights[start + ((left + 1) % across)] - near) * alongX;
    };
    const upper = alongRow(top);
    return upper + (alongRow(top + 1) - upper) * alongY;
  };
}

/** A tile of one colour, each point of it multiplied by `light`. It is made at its first use. */
export function texture(
  [width, height]: readonly number[],
  color: string,
  makeLight: () => (u: number, v: number) => number,
): () => ImageData {
  let tile: ImageData | undefined;
  return () => {
    if (tile) return tile;
    const light = makeLight();
    const [red, green, blue] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
    const data = new Uint8ClampedArray(width * height * 4).fill(255);
    for (let point = 0; point < width * height; point++) {
      const share = light((point % width) / width, Math.floor(point / width) / height);
      data[point * 4] = red * share;
      data[point * 4 + 1] = green * share;
      data[point * 4 + 2] = blue * share;
    }
    return (tile = new ImageData(data, width));
  };
}

/** A table is drawn for 800 pixels of height. A swatch shows a part of it, not a miniature. */
export const scaleFor = (width: number, height: number): number =>
  Math.max(0.4 * devicePixelRatio, Math.min(width / 1000, height / 800));

/** Darkens all but the pool of the lamp. `shade` is the colour of the far corners. */
export function paintLamplight(pen: Pen, width: number, height: number, shade: string): void {
  isolated(pen, () => {
    pen.scale(width, height);
    const light = pen.createRadialGradient(0.5, 0.38, 0.1, 0.5, 0.45, 0.85);
    light.addColorStop(0, `${shade.slice(0, 7)}00`);
    light.addColorStop(1, shade);
    pen.fillStyle = light;
    pen.fillRect(0, 0, 1, 1);
  });
}
