import type { Pen } from '../canvas';
import type { Look } from '../palette';
import { panel, type Back } from './back';
import { deco, engraved, stars } from './ornaments';
import { blocks, tartan, tiles } from './patterns';
import { orchard, waves } from './scenes';
import type { RosetteName } from './rosette';

/** A design is drawn on a card 100 wide and 140 high about the origin, and may run off its edge. */
const printed =
  (design: (pen: Pen) => void): Back =>
  (pen) => {
    pen.clip(panel());
    pen.scale(0.01, 0.01);
    design(pen);
  };

export const BACKS: Record<Exclude<Look['cardBack'], RosetteName | 'own'>, Back> = {
  deco: printed(deco),
  engraved: printed(engraved),
  stars: printed(stars),
  tartan: printed(tartan),
  tiles: printed(tiles),
  blocks: printed(blocks),
  waves: printed(waves),
  orchard: printed(orchard),
};
