import type { Layout } from '#shared/layout/layout';
import { isolated, paintCanvas, type Pen } from './canvas';
import type { Felt } from './palette';

const NAP_TILE = 128;
const NAP = weaveNap();

/** Covers a canvas of this many pixels. */
export type Surface = (pen: Pen, width: number, height: number) => void;

/** Cloth under a lamp. */
export function paintFelt(pen: Pen, width: number, height: number, { center, edge }: Felt): void {
  isolated(pen, () => {
    pen.scale(width, height);
    const light = pen.createRadialGradient(0.5, 0.38, 0.08, 0.5, 0.45, 0.85);
    light.addColorStop(0, center);
    light.addColorStop(1, edge);
    pen.fillStyle = light;
    pen.fillRect(0, 0, 1, 1);
  });
  paintNap(pen, width, height);
}

/** It also hides a gradient's bands. */
export const paintNap: Surface = (pen, width, height) => paintTiled(pen, width, height, NAP);

export function paintTiled(pen: Pen, width: number, height: number, tile: ImageData, scale = 1) {
  // A pattern from main memory would take the whole canvas off the GPU.
  const picture = paintCanvas(tile.width, tile.height, (own) => own.putImageData(tile, 0, 0), {
    onGpu: true,
  });
  isolated(pen, () => {
    pen.scale(scale, scale);
    pen.fillStyle = pen.createPattern(picture, 'repeat') ?? 'transparent';
    pen.fillRect(0, 0, width / scale, height / scale);
  });
}

/** In the layout's pixels, each of which is `zoom` of the pen's. */
export function paintMats(pen: Pen, { mats, cardWidth }: Layout, zoom: number, felt: Felt): void {
  isolated(pen, () => {
    pen.scale(zoom, zoom);
    pen.beginPath();
    for (const { x, y, width, height } of mats)
      pen.roundRect(x, y, width, height, cardWidth * 0.13);
    pen.fillStyle = felt.mat ?? '#00000038';
    pen.fill();
    pen.strokeStyle = `${felt.marking}${felt.isBold ? 'b0' : '30'}`;
    pen.stroke();
  });
}

function weaveNap(): ImageData {
  const pixels = new Uint8ClampedArray(4 * NAP_TILE ** 2);
  // A fixed sequence, so that a repainted table is the same to the pixel.
  let noise = 1;
  for (let offset = 0; offset < pixels.length; offset += 4) {
    noise = (noise * 48271) % 2147483647;
    const isLight = noise & 256;
    if (isLight) pixels[offset] = pixels[offset + 1] = pixels[offset + 2] = 255;
    pixels[offset + 3] = noise % (isLight ? 6 : 11);
  }
  return new ImageData(pixels, NAP_TILE);
}
