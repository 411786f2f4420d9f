import { CanvasRenderer, Container, ImageSource, Sprite as PixiSprite, Texture } from 'pixi.js';
import { overlapArea, turnedBox, union, type Box } from '#shared/layout/geometry';
import type { Layout } from '#shared/layout/layout';
import type { Art } from '../../deck/art';
import { paintCanvas, type Pen } from '../../deck/canvas';
import { paintMats } from '../../deck/felt';
import type { Sprite } from './sprites';
import { createCanvasRenderer, createRenderer, type Renderer } from './renderer';

/** A sprite in device pixels. */
interface Placed extends Sprite {
  bounds: Box;
}

/** How long a lost WebGL context has to come back before a plain canvas takes over. */
const RESTORE_WAIT_MS = 1500;
const NO_PICTURE = paintCanvas(1, 1, () => {});

/** Draws sprites on the felt with PixiJS. On a plain canvas it redraws only what changed. */
export class Stage {
  private readonly root = new Container<PixiSprite>();
  private readonly textures = new Map<HTMLCanvasElement, Texture>();
  /** PixiJS keeps a note of every texture that it has ever drawn, so they are used again. */
  private readonly spares: Texture[] = [];
  private felt = NO_PICTURE;
  private feltName = '';
  private density = 1;
  private drawn: Map<string, Placed> | undefined;
  private fallback: number | undefined;

  constructor(
    private renderer: Renderer,
    private readonly parent: HTMLElement,
    /** The graphics context is back after a loss, and the felt must be laid again. */
    private readonly onRestored: () => void,
  ) {
    this.attach();
  }

  /** Each of the layout's pixels is `density` device pixels. */
  layFelt(layout: Layout, density: number, art: Art): void {
    const [width, height] = [Math.ceil(layout.width * density), Math.ceil(layout.height * density)];
    const name = JSON.stringify([width, height, density, art.name, layout.mats]);
    if (name === this.feltName) return;
    this.feltName = name;
    this.density = density;
    this.forgetPictures();
    const paint = (pen: Pen) => {
      art.surface(pen, width, height);
      paintMats(pen, layout, density, art.felt);
    };
    // It is large, and painted at each step of a resize.
    this.felt = paintCanvas(width, height, paint, { onGpu: true });
    this.fitCanvas();
  }

  /** Lets go of every picture. Those still needed are taken up again as they are drawn. */
  forgetPictures(): void {
    for (const node of this.root.children) node.texture = Texture.EMPTY;
    for (const texture of this.textures.values()) this.spares.push(showing(texture, NO_PICTURE));
    this.textures.clear();
    this.drawn = undefined;
  }

  draw(sprites: readonly Sprite[]): void {
    const { renderer, felt } = this;
    // Shaders can't be compiled meanwhile, and all is drawn again afterwards.
    if (isLost(renderer)) return;
    const whole = { x: 0, y: 0, width: felt.width, height: felt.height };
    const placed = sprites.map((sprite) => this.inDevicePixels(sprite));
    const changed = this.drawn ? damage(this.drawn, placed) : whole;
    this.drawn = new Map(placed.map((sprite) => [sprite.key, sprite]));
    if (!changed) return;

    const pen = renderer instanceof CanvasRenderer ? renderer.canvasContext.rootContext : undefined;
    const area = pen ? changed : whole;
    this.arrange(placed.filter(({ bounds }) => overlapArea(bounds, area) > 0));
    pen?.save();
    pen?.resetTransform();
    pen?.beginPath();
    pen?.rect(area.x, area.y, area.width, area.height);
    pen?.clip();
    renderer.render({ container: this.root, clear: false });
    pen?.restore();
  }

  destroy(): void {
    clearTimeout(this.fallback);
    this.forgetPictures();
    for (const node of this.root.removeChildren()) node.destroy();
    for (const texture of this.spares.splice(0)) texture.destroy(true);
    this.renderer.destroy({ removeView: true });
  }

  private attach(): void {
    const { canvas } = this.renderer;
    this.parent.prepend(canvas);
    const awaitRestoring = () => {
      if (!canvas.isConnected) return;
      clearTimeout(this.fallback);
      this.fallback = window.setTimeout(
        () => void this.replace(canvas, createCanvasRenderer),
        RESTORE_WAIT_MS,
      );
    };
    canvas.addEventListener('webglcontextlost', awaitRestoring);
    // A renderer that has lived through a loss may draw a card black, so a new one is made.
    canvas.addEventListener(
      'webglcontextrestored',
      () => void this.replace(canvas, createRenderer),
    );
    canvas.addEventListener('contextrestored', () => this.restore());
    if (isLost(this.renderer)) awaitRestoring();
  }

  private async replace(spoilt: HTMLElement, create: () => Promise<Renderer>): Promise<void> {
    if (!spoilt.isConnected) return;
    clearTimeout(this.fallback);
    const replacement = await create();
    if (!spoilt.isConnected) return replacement.destroy();
    this.destroy();
    this.renderer = replacement;
    this.attach();
    this.restore();
  }

  private restore(): void {
    this.feltName = '';
    this.onRestored();
  }

  private fitCanvas(): void {
    const { width, height } = this.felt;
    this.renderer.resize(width, height);
    this.renderer.canvas.style.width = `${width / this.density}px`;
    this.renderer.canvas.style.height = `${height / this.density}px`;
  }

  /** A picture whose corner is on a whole pixel is copied sharp, and far faster. */
  private inDevicePixels(sprite: Sprite): Placed {
    const { width, height } = sprite.picture;
    const x = Math.round(sprite.x * this.density - width / 2) + width / 2;
    const y = Math.round(sprite.y * this.density - height / 2) + height / 2;
    const bounds = turnedBox(
      { x, y },
      width * sprite.scale + 2,
      height * sprite.scale + 2,
      sprite.angle,
    );
    return { ...sprite, x, y, bounds };
  }

  private arrange(sprites: readonly Placed[]): void {
    const { felt, root } = this;
    const backdrop = {
      picture: felt,
      x: felt.width / 2,
      y: felt.height / 2,
      angle: 0,
      scale: 1,
      breadth: 1,
    };
    [backdrop, ...sprites].forEach(({ picture, x, y, angle, scale, breadth }, index) => {
      const node = root.children[index] ?? root.addChild(new PixiSprite({ anchor: 0.5 }));
      node.texture = this.textureOf(picture);
      node.position.set(x, y);
      node.scale.set(scale * breadth, scale);
      node.rotation = angle;
      node.visible = true;
    });
    for (const spare of root.children.slice(sprites.length + 1)) spare.visible = false;
  }

  private textureOf(picture: HTMLCanvasElement): Texture {
    const known = this.textures.get(picture);
    if (known) return known;
    const spare = this.spares.pop();
    const texture = spare
      ? showing(spare, picture)
      : new Texture({ source: new ImageSource({ resource: picture }) });
    this.textures.set(picture, texture);
    return texture;
  }
}

const isLost = (renderer: Renderer) => 'gl' in renderer && renderer.gl.isContextLost();

function showing(texture: Texture, picture: HTMLCanvasElement): Texture {
  texture.source.resource = picture;
  texture.source.update();
  return texture;
}

const LOOKS = ['picture', 'x', 'y', 'angle', 'scale', 'breadth', 'layer'] as const;

/** The box, on whole pixels, around everything that came, went or changed. Empties `before`. */
function damage(before: Map<string, Placed>, after: readonly Placed[]): Box | undefined {
  const boxes: Box[] = [];
  for (const sprite of after) {
    const was = before.get(sprite.key);
    if (was && LOOKS.every((look) => was[look] === sprite[look])) before.delete(sprite.key);
    else boxes.push(sprite.bounds);
  }
  for (const { bounds } of before.values()) boxes.push(bounds);
  if (boxes.length === 0) return undefined;
  const { x, y, width, height } = boxes.reduce(union);
  return {
    x: Math.floor(x),
    y: Math.floor(y),
    width: Math.ceil(width) + 1,
    height: Math.ceil(height) + 1,
  };
}
