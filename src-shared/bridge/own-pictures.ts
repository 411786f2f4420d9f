import { z } from 'zod';
import { takes, takesNothing } from './call';

/** What a picture of the player's own can be. */
export const PICTURE_USES = ['table', 'back'] as const;
export type PictureUse = (typeof PICTURE_USES)[number];

/** The page scales a picture down before it is kept, so that the grainiest comes to less. */
const LONGEST_URL = 10_000_000;

/** A data URL, so that no picture can name anything outside itself. */
export const pictureUrlSchema = z
  .string()
  .max(LONGEST_URL)
  .regex(/^data:image\/webp;base64,UklGR[A-Za-z0-9+/]+={0,2}$/);

export interface OwnPicture {
  /** Differs wherever the pictures do. */
  id: string;
  url: string;
}
export type OwnPictures = Partial<Record<PictureUse, OwnPicture>>;

export const ownPictureCalls = {
  ownPictures: takesNothing.gives<OwnPictures>(),
  /** Null removes it. Every page hears of the change, as an `ownPictures` event. */
  keepPicture: takes(
    z.object({ use: z.enum(PICTURE_USES), url: pictureUrlSchema.nullable() }),
  ).gives<null>(),
};
