import type { OwnPicture } from '#shared/bridge/own-pictures';
import { CARD_HEIGHT, type Box } from '#shared/layout/geometry';
import { panel, type Back } from './backs/back';
import { paintCanvas, type Pen } from './canvas';
import type { Surface } from './felt';
import { FELT_COLORS } from './palette';

/** So that white cards stand out from the brightest snapshot. */
const VEIL = '#0b0f1447';

/** In pixels. The gallery's many small tables are painted from a copy with this shorter side. */
const THUMBNAIL_SIDE = 640;

type Source = HTMLImageElement | HTMLCanvasElement | ImageBitmap;

interface Decoded {
  whole: HTMLImageElement;
  thumbnail: HTMLCanvasElement;
}

const decoded = new WeakMap<OwnPicture, Promise<Decoded>>();

async function decode(url: string): Promise<Decoded> {
  const whole = Object.assign(new Image(), { src: url });
  await whole.decode();
  const scale = Math.min(1, THUMBNAIL_SIDE / Math.min(whole.width, whole.height));
  return { whole, thumbnail: resized(whole, whole.width * scale, whole.height * scale) };
}

function imagesOf(picture: OwnPicture): Promise<Decoded> {
  const images = decoded.get(picture) ?? decode(picture.url);
  decoded.set(picture, images);
  return images;
}

/** Fills the box from the picture's middle, without stretching it. */
function paintCovering(pen: Pen, image: Source, box: Box): void {
  const scale = Math.max(box.width / image.width, box.height / image.height);
  const [width, height] = [box.width / scale, box.height / scale];
  const [left, top] = [(image.width - width) / 2, (image.height - height) / 2];
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, left, top, width, height, box.x, box.y, box.width, box.height);
}

export const resized = (image: Source, width: number, height: number): HTMLCanvasElement =>
  paintCanvas(width, height, (pen) =>
    paintCovering(pen, image, { x: 0, y: 0, width: pen.canvas.width, height: pen.canvas.height }),
  );

/** A picture may have clear parts. */
function paintOnGround(pen: Pen, image: Source, box: Box): void {
  pen.fillStyle = FELT_COLORS.own.center;
  pen.fillRect(box.x, box.y, box.width, box.height);
  paintCovering(pen, image, box);
}

export async function asSurface(picture: OwnPicture): Promise<Surface> {
  const { whole, thumbnail } = await imagesOf(picture);
  return (pen, width, height) => {
    const image = Math.max(width, height) > THUMBNAIL_SIDE ? whole : thumbnail;
    paintOnGround(pen, image, { x: 0, y: 0, width, height });
    pen.fillStyle = VEIL;
    pen.fillRect(0, 0, width, height);
  };
}

export async function asBack(picture: OwnPicture): Promise<Back> {
  const { thumbnail } = await imagesOf(picture);
  return (pen) => {
    pen.clip(panel());
    paintOnGround(pen, thumbnail, { x: -0.5, y: -CARD_HEIGHT / 2, width: 1, height: CARD_HEIGHT });
    // Without a frame, a pale picture would pass for a face.
    pen.strokeStyle = FELT_COLORS.own.center;
    pen.lineWidth = 0.04;
    pen.stroke(panel());
  };
}
