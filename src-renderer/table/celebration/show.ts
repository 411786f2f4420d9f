// Loaded at the first win. It draws on a plain canvas of its own, whichever renderer the table has.
import type { CelebrationName } from '#shared/bridge/settings';
import { fitToScreen, paintCanvas, type Pen } from '../../deck/canvas';
import { Deck } from '../../deck/deck';
import { cardOutline } from '../../deck/places';
import type { Scene } from '../scene/scene';
import { ramp, type Figure, type Performance, type Performer } from './act';
import { ACTS, programme } from './acts';
import { castOf } from './cast';
import { paintSpark, pointsOf } from './sparks';

const FADE = { in: 0.7, out: 0.45 };
const NIGHT = '#030714';
const varied = programme(Math.random);

/** One celebration, over the table. */
export class Show {
  /** The table's cards that have left their piles. */
  away: ReadonlySet<number> = new Set();
  private readonly canvas = document.createElement('canvas');
  private readonly pen: Pen;
  private readonly performance: Performance;
  private readonly deck: Deck;
  private readonly prints = new Map<number, HTMLCanvasElement>();
  private performers: Performer[] = [];
  private drawnTo = 0;

  constructor(choice: CelebrationName | 'varied', surface: HTMLElement, scene: Scene, deck: Deck) {
    const name = choice === 'varied' ? varied.next().value : choice;
    const { width, height } = scene.layout;
    const cast = (count: number) => (this.performers = castOf(scene, count));
    this.performance = ACTS[name]({ width, height, cast, random: Math.random, pointsOf });
    const needed = Math.round(this.performance.cardWidth * devicePixelRatio);
    this.deck = needed > deck.width ? new Deck(needed, deck.art) : deck;
    this.canvas.dataset.celebration = name;
    this.canvas.ariaHidden = 'true';
    surface.append(this.canvas);
    this.pen = fitToScreen(this.canvas);
  }

  /** Tells whether there is more to come. */
  drawAt(time: number): boolean {
    const { pen, canvas, performance } = this;
    const { seconds, dusk, leavesTrail } = performance;
    const { figures, sparks = [], away } = performance.momentAt(time, this.drawnTo);
    this.away = new Set(away.flatMap(({ cards }) => cards));
    this.drawnTo = time;
    if (time > seconds + FADE.out) return false;

    if (dusk > 0) canvas.style.background = this.cloth(dusk, ramp(time, 0, FADE.in));
    canvas.style.opacity = `${1 - ramp(time, seconds, FADE.out)}`;
    pen.resetTransform();
    if (!leavesTrail) pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.scale(devicePixelRatio, devicePixelRatio);
    for (const spark of sparks) paintSpark(pen, spark);
    if (dusk > 0) for (const figure of this.onPiles(away)) this.paintFigure(figure);
    for (const figure of figures) this.paintFigure(figure);
    return true;
  }

  close(): void {
    this.canvas.remove();
    // Frees a window's worth of pixels now, rather than at some later collection.
    this.canvas.width = 0;
  }

  private cloth(dusk: number, opacity: number): string {
    const { center, edge } = this.deck.art.felt;
    const [lit, dim] = [center, edge].map(
      (color) =>
        `rgb(from color-mix(in srgb, ${color}, ${NIGHT} ${dusk * 100}%) r g b / ${opacity})`,
    );
    return `radial-gradient(${lit}, ${dim})`;
  }

  /** Bottom first, without those that lie squarely under another. */
  private onPiles(away: Performer[]): Figure[] {
    const figures = new Map<string, Figure>();
    for (const performer of this.performers.toReversed()) {
      const { face, home } = performer;
      if (!away.includes(performer)) figures.set(`${home.x} ${home.y}`, { face, pose: home });
    }
    return [...figures.values()];
  }

  /** With a dark edge, or a trail would be a white smear. */
  private printOf(face: number): HTMLCanvasElement {
    const { deck, prints } = this;
    const card = deck.card(face);
    const print =
      prints.get(face) ??
      paintCanvas(card.width, card.height, (pen) => {
        pen.drawImage(card, 0, 0);
        pen.translate((card.width - deck.width) / 2, (card.height - deck.height) / 2);
        pen.lineWidth = Math.max(1, Math.round(deck.width / 110));
        pen.strokeStyle = NIGHT;
        pen.stroke(cardOutline(deck.width, -pen.lineWidth / 2));
      });
    prints.set(face, print);
    return print;
  }

  private paintFigure({ face, pose: { x, y, angle, width, breadth, skew } }: Figure): void {
    const { pen, deck } = this;
    const { leavesTrail } = this.performance;
    const picture = leavesTrail ? this.printOf(face) : deck.card(breadth < 0 ? null : face);
    const [left, top] = [-picture.width / 2, -picture.height / 2];
    const [across, down] = [x * devicePixelRatio, y * devicePixelRatio];
    const scale = (width * devicePixelRatio) / deck.width;
    if (leavesTrail && Math.abs(scale - 1) < 0.02) {
      // On whole pixels it is copied sharp, and far faster.
      pen.resetTransform();
      return pen.drawImage(picture, Math.round(across + left), Math.round(down + top));
    }
    const short = scale * Math.abs(breadth);
    const { sin, cos } = Math;
    pen.setTransform(
      short * cos(angle + skew),
      short * sin(angle + skew),
      -scale * sin(angle),
      scale * cos(angle),
      across,
      down,
    );
    pen.drawImage(picture, left, top);
  }
}
