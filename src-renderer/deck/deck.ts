import type { Face } from '#shared/cards/card';
import { CARD_HEIGHT } from '#shared/layout/geometry';
import type { Sign } from '#shared/layout/labels';
import { FULL_INDEX, type Index } from '#shared/layout/spread';
import type { Text } from '#shared/messages/message';
import type { Art } from './art';
import { paintBack } from './backs/back';
import { isolated, paintCanvas, type Pen } from './canvas';
import { paintFace } from './faces/face';
import { captionPicture, cardOutline, paintPlace, topOfPlace } from './places';

/** `shaded` is for a card that cannot be played as it lies, and `found` for one that is sought. */
export type Tint = 'shaded' | 'found';

/** `target` marks where cards could go; `chosen` is bolder, and tints what it surrounds. */
export type Ring = 'target' | 'chosen';

/**
 * Everything that lies on the table, painted on demand for one card size and art. Each picture is
 * centred on its card, with a clear margin for shadows and glows.
 */
export class Deck {
  readonly height: number;
  private readonly pictures = new Map<string, HTMLCanvasElement>();

  constructor(
    readonly width: number,
    readonly art: Art,
    /** The interface's size, which captions follow as far as a card allows. */
    readonly zoom = 1,
  ) {
    this.height = Math.round(width * CARD_HEIGHT);
  }

  /** A null face gives the back. */
  card(face: Face | null, index: Index = FULL_INDEX): HTMLCanvasElement {
    return this.picture(
      face === null ? 'back' : `${face} ${index.edge} ${index.size}`,
      0.04,
      (pen) => {
        pen.drawImage(this.blank(), -this.margin(0.04), -this.margin(0.04));
        if (face === null) paintBack(pen, this.width, this.art.back);
        else paintFace(pen, face, this.width, this.art, index);
      },
    );
  }

  tinted(face: Face, index: Index, tint: Tint): HTMLCanvasElement {
    return this.picture([face, index.edge, index.size, tint].join(), 0.04, (pen) => {
      pen.drawImage(this.card(face, index), -this.margin(0.04), -this.margin(0.04));
      if (tint === 'found') pen.globalCompositeOperation = 'multiply';
      pen.fillStyle = tint === 'found' ? '#ffe873' : '#18222e30';
      pen.fill(cardOutline(this.width));
      if (tint !== 'found') return;
      pen.lineWidth = Math.max(2, this.width * 0.03);
      pen.strokeStyle = '#6b4200';
      pen.stroke(cardOutline(this.width, -pen.lineWidth / 2));
    });
  }

  /** In a rack, all but its top is under the next place. */
  place(takes: Sign, isRacked = false): HTMLCanvasElement {
    return this.picture(JSON.stringify([takes, isRacked]), 0, (pen) => {
      if (isRacked) pen.clip(topOfPlace(this.width), 'evenodd');
      paintPlace(pen, takes, this.width, this.art);
    });
  }

  caption(lines: readonly Text[], scale = 1): HTMLCanvasElement {
    const key = JSON.stringify([lines, scale]);
    const picture =
      this.pictures.get(key) ??
      captionPicture(lines.map(this.art.letter), this.width * scale, this.zoom);
    this.pictures.set(key, picture);
    return picture;
  }

  /** Cast by a card that is off the table. */
  shadow(): HTMLCanvasElement {
    return this.picture('shadow', 0.14, (pen) => {
      const away = this.width * 3;
      pen.shadowColor = '#00000066';
      pen.shadowBlur = this.width * 0.11;
      pen.shadowOffsetX = away;
      pen.translate(-away, 0);
      pen.fill(cardOutline(this.width));
    });
  }

  ring(kind: Ring): HTMLCanvasElement {
    return this.picture(kind, 0.1, (pen) => {
      const { glow } = this.art.felt;
      const lineWidth = Math.max(2, this.width * (kind === 'chosen' ? 0.05 : 0.028));
      pen.fillStyle = `${glow}${kind === 'chosen' ? '24' : '00'}`;
      pen.fill(cardOutline(this.width));
      pen.strokeStyle = pen.shadowColor = glow;
      pen.shadowBlur = this.width * 0.06;
      pen.lineWidth = lineWidth;
      pen.stroke(cardOutline(this.width, lineWidth / 2 - 1));
    });
  }

  private blank(): HTMLCanvasElement {
    return this.picture('blank', 0.04, (pen) => {
      isolated(pen, () => {
        pen.shadowColor = '#00000059';
        pen.shadowBlur = this.width * 0.028;
        pen.shadowOffsetY = this.width * 0.005;
        pen.fillStyle = this.art.paper;
        pen.fill(cardOutline(this.width));
      });
      const { isStark } = this.art;
      pen.lineWidth = Math.max(1, Math.round(this.width / (isStark ? 60 : 180)));
      pen.strokeStyle = isStark ? '#000000' : '#0000004a';
      pen.stroke(cardOutline(this.width, -pen.lineWidth / 2));
    });
  }

  private margin(share: number): number {
    return Math.ceil(this.width * share);
  }

  private picture(key: string, marginShare: number, paint: (pen: Pen) => void): HTMLCanvasElement {
    const known = this.pictures.get(key);
    if (known) return known;
    const margin = this.margin(marginShare);
    const picture = paintCanvas(this.width + margin * 2, this.height + margin * 2, (pen) => {
      pen.translate(margin, margin);
      paint(pen);
    });
    this.pictures.set(key, picture);
    return picture;
  }
}
