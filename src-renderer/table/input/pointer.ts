import { contains, distance, type Point } from '#shared/layout/geometry';
import { boxOf } from '#shared/layout/spread';
import { buttonOf } from '../../presses/buttons';
import type { PressKind } from '../../presses/click-run';
import { pressKindOf } from '../../presses/guard';
import type { Animator } from '../animation/animator';
import type { Clicks } from './clicks';
import type { Hand } from './hand';
import { dropTarget, type Grip } from './moves';
import type { Hit } from '../scene/scene';

export interface PointerObserver {
  /** Any press, before it is acted on. */
  pressed(hit: Hit | undefined): void;
  /** The pile that the dragged cards would go to. */
  aimed(pile: string | undefined): void;
  peeked(hit: Hit | undefined): void;
  moved(): void;
}

interface Press {
  pointer: number;
  from: Point;
  time: number;
  hit: Hit | undefined;
  stage: 'pressed' | 'dragging' | 'peeking' | 'refused';
  isStray: boolean;
  /** It looks or sends home, and never drags. */
  isSecondary: boolean;
  /** The system counts it as the second of a double click, however slow. */
  isSecond?: boolean;
  grip?: Grip;
  /** What was selected before, which a click that slips must not lose. */
  selected: Pick<Hand, 'grip' | 'takesRuns'>;
}

/** In pixels: how far a press may wander before it is a drag. */
const SLOP = { mouse: 4, touch: 9 };
/** A drag this short and quick, in card widths and milliseconds, was meant as a click. */
const SLIP = { distance: 0.3, time: 350 };
const LONG_PRESS_MS = 450;

/** Mouse, pen and touch: clicks, drags, and a look at a covered card. */
export class PointerInput {
  private press: Press | undefined;
  private longPress: number | undefined;

  constructor(
    private readonly surface: HTMLElement,
    private readonly hand: Hand,
    private readonly clicks: Clicks,
    private readonly animator: Animator,
    private readonly observer: PointerObserver,
  ) {
    const ofPress =
      (handle: (press: Press, event: PointerEvent) => void) => (event: PointerEvent) => {
        if (this.press?.pointer === event.pointerId) handle(this.press, event);
      };
    surface.addEventListener('pointerdown', (event) => this.down(event));
    surface.addEventListener(
      'pointermove',
      ofPress((press, event) => this.move(press, event)),
    );
    surface.addEventListener(
      'pointerup',
      ofPress((press, event) => this.up(press, event)),
    );
    surface.addEventListener(
      'lostpointercapture',
      ofPress(() => this.cancel()),
    );
    surface.addEventListener('mousedown', ({ detail }) => {
      if (this.press) this.press.isSecond = detail === 2;
    });
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  get isDragging(): boolean {
    return this.press?.stage === 'dragging';
  }

  /** Ends any gesture, and puts back what it held. */
  cancel(): void {
    const grip = this.end()?.grip;
    if (!grip) return;
    this.hand.take(undefined);
    this.animator.release(grip.cards);
  }

  private end(): Press | undefined {
    const { press } = this;
    this.press = undefined;
    clearTimeout(this.longPress);
    delete this.surface.dataset.dragging;
    if (press?.stage === 'peeking') this.observer.peeked(undefined);
    if (press?.stage === 'dragging') this.observer.aimed(undefined);
    return press;
  }

  private down(event: PointerEvent): void {
    const button = buttonOf(event);
    if (this.press || !button) return;
    const from = this.pointOf(event);
    // The player aims at what is on screen, which may be a move or two behind the game.
    const hit = this.animator.scene?.hit(from);
    const isStray = pressKindOf(event) === 'stray';
    if (!isStray) this.observer.pressed(hit);
    const press: Press = {
      pointer: event.pointerId,
      from,
      time: event.timeStamp,
      hit,
      stage: 'pressed',
      isStray,
      isSecondary: button === 'secondary',
      selected: { grip: this.hand.grip, takesRuns: this.hand.takesRuns },
    };
    this.press = press;
    this.surface.setPointerCapture(event.pointerId);
    if (press.isSecondary) this.peek(press);
    else if (this.hidesSomething(hit, event.pointerType))
      this.longPress = window.setTimeout(() => this.peek(press), LONG_PRESS_MS);
  }

  private move(press: Press, event: PointerEvent): void {
    const at = this.pointOf(event);
    const slop = event.pointerType === 'mouse' ? SLOP.mouse : SLOP.touch;
    const isSlowDrag = press.stage === 'peeking' && !press.isSecondary;
    if ((press.stage === 'pressed' || isSlowDrag) && distance(at, press.from) > slop)
      this.lift(press, at);
    if (!press.grip) return;
    this.animator.carry(press.grip.cards, { x: at.x - press.from.x, y: at.y - press.from.y });
    const target = this.targetOf(press, press.grip, at)?.name;
    this.observer.aimed(target && this.hand.targets.has(target) ? target : undefined);
    this.observer.moved();
  }

  private up(press: Press, event: PointerEvent): void {
    const at = this.pointOf(event);
    const { grip } = press;
    const target = grip && this.targetOf(press, grip, at);
    const kind = pressKindOf(event);
    const isNear = this.isNear(press, at);
    const isSlip = isNear && event.timeStamp - press.time < SLIP.time;
    if (press.isSecondary) return this.rightClick(press, isSlip);
    if (grip && target && (!isSlip || (kind !== 'stray' && this.hand.targets.has(target.name)))) {
      this.end();
      // The cards wait where they were dropped, and go back only if the move is refused.
      void this.hand.putOn(target).then(() => {
        if (this.press?.grip?.pile !== grip.pile) this.animator.release(grip.cards);
        this.observer.moved();
      });
      return;
    }
    this.cancel();
    if (grip && isSlip) this.hand.take(press.selected.grip, press.selected.takesRuns);
    if (grip ? isSlip : press.stage === 'pressed' && isNear) this.click(press, kind);
  }

  /** One that is held was only a look. */
  private rightClick(press: Press, isBrief: boolean): void {
    this.cancel();
    const hit = this.current(press.hit);
    if (hit && isBrief) this.clicks.sendHome(hit);
  }

  private isNear({ from }: Press, at: Point): boolean {
    return distance(at, from) < SLIP.distance * this.hand.state.scene.layout.cardWidth;
  }

  private lift(press: Press, at: Point): void {
    clearTimeout(this.longPress);
    const hit = this.current(press.hit);
    press.grip = hit && this.hand.gripAt(hit);
    if (!press.grip) {
      if (!hit?.card || this.isNear(press, at)) return;
      press.stage = 'refused';
      this.observer.peeked(undefined);
      return this.hand.refuseToLift(hit.pile, hit.card);
    }
    if (press.isStray) this.observer.pressed(hit);
    press.stage = 'dragging';
    this.surface.dataset.dragging = '';
    this.observer.peeked(undefined);
    this.hand.take(press.grip);
  }

  private click({ hit, from, time, isSecond }: Press, kind: PressKind): void {
    const current = this.current(hit);
    if (current && (isSecond || kind === 'stray') && this.clicks.double(current, time)) return;
    if (kind === 'stray') return;
    const { scene } = this.hand.state;
    const button = scene.buttons.find((place) => contains(scene.placeBox(place), from));
    if (current?.pile.name === 's' && kind === 'repeat') void this.hand.play('s');
    else if (current) this.clicks.single(current, time);
    else if (button) void this.hand.play(button.name);
    else this.hand.letGo();
  }

  /** The same card or place in the game as it now stands, unless the card has since moved. */
  private current(hit: Hit | undefined): Hit | undefined {
    const { piles, cards } = this.hand.state.scene;
    const pile = hit && piles.get(hit.pile.name);
    if (!pile) return undefined;
    if (pile.name === 's') return { pile, card: pile.cards.at(-1) };
    const card = hit.card && cards.get(hit.card.id);
    return card && card.pile !== pile.name ? undefined : { pile, card };
  }

  private hidesSomething(hit: Hit | undefined, pointerType: string): boolean {
    if (!hit?.card || hit.card.face === null) return false;
    // A mouse often lingers on the waste, and has a second button for this.
    if (hit.pile.place.spread === 'packet') return pointerType !== 'mouse' && hit.card.height > 0;
    return hit.card.depth > 1 || this.hand.state.scene.isCovered(hit.pile);
  }

  private peek(press: Press): void {
    press.stage = 'peeking';
    this.observer.peeked(press.hit);
  }

  private targetOf({ from }: Press, grip: Grip, at: Point) {
    const { scene } = this.hand.state;
    const box = boxOf(grip.cards[0].spot, scene.layout);
    const dragged = { ...box, x: box.x + at.x - from.x, y: box.y + at.y - from.y };
    return dropTarget(dragged, grip, scene, this.hand.targets);
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}
