import type { OwnPicture } from '#shared/bridge/own-pictures';
import { CARD_HEIGHT, type Box } from '#shared/layout/geometry';
import { panel, type Back } from './backs/back';
import type { Pen } from './canvas';
import type { Surface } from './felt';
import { FELT_COLORS } from './palette';

/** So that white cards stand out from the brightest snapshot. */
const VEIL = '#0b0f1447';

const decoded = new WeakMap<OwnPicture, HTMLImageElement>();

async function imageOf(picture: OwnPicture): Promise<HTMLImageElement> {
  const image = decoded.get(picture) ?? Object.assign(new Image(), { src: picture.url });
  decoded.set(picture, image);
  await image.decode();
  return image;
}

/** Fills the box from the picture's middle, without stretching it. */
export function paintCovering(pen: Pen, image: HTMLImageElement | ImageBitmap, box: Box): void {
  const scale = Math.max(box.width / image.width, box.height / image.height);
  const [width, height] = [box.width / scale, box.height / scale];
  const [left, top] = [(image.width - width) / 2, (image.height - height) / 2];
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, left, top, width, height, box.x, box.y, box.width, box.height);
}

function paintOnGround(pen: Pen, image: HTMLImageElement, box: Box): void {
  pen.fillStyle = FELT_COLORS.own.center;
  pen.fillRect(box.x, box.y, box.width, box.height);
  paintCovering(pen, image, box);
}

export async function asSurface(picture: OwnPicture): Promise<Surface> {
  const image = await imageOf(picture);
  return (pen, width, height) => {
    paintOnGround(pen, image, { x: 0, y: 0, width, height });
    pen.fillStyle = VEIL;
    pen.fillRect(0, 0, width, height);
  };
}

export async function asBack(picture: OwnPicture): Promise<Back> {
  const image = await imageOf(picture);
  return (pen) => {
    pen.clip(panel());
    paintOnGround(pen, image, { x: -0.5, y: -CARD_HEIGHT / 2, width: 1, height: CARD_HEIGHT });
  };
}
