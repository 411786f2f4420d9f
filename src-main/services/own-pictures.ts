import { createHash } from 'node:crypto';
import type { Emit, Handlers } from '#shared/bridge/contract';
import {
  PICTURE_USES,
  pictureUrlSchema,
  type OwnPictures,
  type PictureUse,
} from '#shared/bridge/own-pictures';
import { message } from '#shared/messages/message';
import { succeed } from '#shared/result';
import type { Format, Storage } from '../storage/storage';

export type PictureUrls = Partial<Record<PictureUse, string>>;

const FORMAT: Format<string> = {
  version: 1,
  title: message('file-own-picture'),
  schema: pictureUrlSchema,
  merge: (held) => held,
};

const nameOf = (use: PictureUse) => `pictures/${use}`;

/** The player's own table and card back. Neither is read until it is asked for. */
export class OwnPicturesService {
  constructor(
    private readonly storage: Storage,
    private readonly emit: Emit,
  ) {
    storage.onArrival((names) => PICTURE_USES.some((use) => names.has(nameOf(use))) && this.tell());
  }

  urls(): PictureUrls {
    const kept = PICTURE_USES.map((use) => [use, this.document(use).read()] as const);
    return Object.fromEntries(kept.filter(([, url]) => url));
  }

  /** From a backup. One that is kept already stays, unless the backup's looks were asked for. */
  takeIn(given: PictureUrls, mayReplace: boolean): number {
    const taken = PICTURE_USES.filter((use) => {
      const url = given[use];
      const held = url && this.document(use).read();
      if (!url || url === held || (held && !mayReplace)) return false;
      this.document(use).write(url);
      return true;
    });
    if (taken.length > 0) this.tell();
    return taken.length;
  }

  calls(): Handlers<'ownPictures' | 'keepPicture'> {
    return {
      ownPictures: () => succeed(this.pictures()),
      keepPicture: ({ use, url }) => {
        if (url) this.document(use).write(url);
        else if (this.document(use).read()) this.document(use).remove();
        this.tell();
        return succeed(null);
      },
    };
  }

  private pictures(): OwnPictures {
    const named = (url: string) => ({ id: createHash('sha256').update(url).digest('hex'), url });
    return Object.fromEntries(Object.entries(this.urls()).map(([use, url]) => [use, named(url)]));
  }

  private tell(): void {
    this.emit('ownPictures', this.pictures());
  }

  private document(use: PictureUse) {
    return this.storage.document(nameOf(use), FORMAT);
  }
}
