import type { PictureUse } from '#shared/bridge/own-pictures';
import { message } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';
import { resized } from '../../../deck/own-picture';

export const PICTURE_LIMITS = { megabytes: 25, megapixels: 120 };
/** In pixels. A back keeps only the part of the picture that a card shows. */
const LONGEST_SIDE = 2560;
const BACK = { width: 600, height: 840 };

/** A small file may unpack into more pixels than there is memory for, so only its head is read. */
function pixelsIn(file: File): Promise<number | undefined> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return new Promise<number | undefined>((resolve) => {
    image.addEventListener('load', () => resolve(image.naturalWidth * image.naturalHeight));
    image.addEventListener('error', () => resolve(undefined));
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Upright, scaled down and saved afresh, which also leaves behind where a photo was taken. */
export async function readPicture(file: File, use: PictureUse): Promise<Result<string>> {
  const { megabytes, megapixels } = PICTURE_LIMITS;
  const { name } = file;
  if (file.size > megabytes * 1e6) return fail(message('picture-too-large', { name, megabytes }));
  const pixels = await pixelsIn(file);
  if (pixels === undefined) return fail(message('picture-unknown', { name }));
  if (pixels > megapixels * 1e6) return fail(message('picture-too-fine', { name, megapixels }));
  const image = await createImageBitmap(file).catch(() => undefined);
  if (!image) return fail(message('picture-damaged', { name }));

  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const size = use === 'back' ? BACK : { width: image.width * scale, height: image.height * scale };
  const canvas = resized(image, size.width, size.height);
  image.close();
  // Safari can't write WebP, and gives PNG without a word.
  const saved = canvas.toDataURL('image/webp', 0.85);
  return saved.startsWith('data:image/webp') ? succeed(saved) : fail(message('picture-no-webp'));
}
