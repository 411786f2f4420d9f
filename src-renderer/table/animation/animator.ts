import type { Point } from '#shared/layout/geometry';
import type { Cue } from '../../sound/sounds';
import { AnimatedCard } from './animated-card';
import { dealing, flightTime, inThePack, transition, type Transition } from './transitions';
import type { LaidCard, Scene } from '../scene/scene';

/** Between moves that follow by themselves. A long string of them quickens. */
const FOLLOW_UP = { first: 210, next: 130, quickening: 0.93, least: 38 };
const TRAIL = { perCard: 13, most: 60 };
const PREVIEW = { out: 1.7, pause: 320 };
/** The first frame of a move already shows it under way. */
const FRAME_MS = 16;

/** Moves the cards from scene to scene. The game never waits for it. */
export class Animator {
  readonly cards = new Map<number, AnimatedCard>();
  /** Scales every duration; 0 is instant. */
  pace = 1;
  /** The scene that the cards are now making for. */
  scene: Scene | undefined;
  private upcoming: { scene: Scene; at: number }[] = [];
  private lastFrame: number | undefined;

  constructor(private readonly sound: (cue: Cue) => void) {}

  /** Shows the scene with no movement. */
  cut(scene: Scene): void {
    this.reset(scene, (card) => card);
  }

  deal([first, ...rest]: Scene[]): void {
    this.reset(first, (card) => inThePack(card, first));
    const lasts = this.launch(dealing(first), first);
    this.schedule(rest, lasts + FOLLOW_UP.first * 2);
  }

  play([first, ...rest]: Scene[]): void {
    // Whatever was still to come happens now, so that the cards never fall behind the player.
    const lasts = this.enter(first);
    this.schedule(rest, lasts + FOLLOW_UP.first);
  }

  /** Holds cards at an offset from where they lay. Those further up trail behind. */
  carry(cards: readonly LaidCard[], offset: Point): void {
    cards.forEach(({ id, spot }, rank) => {
      const at = { x: spot.x + offset.x, y: spot.y + offset.y };
      this.cards.get(id)?.carry({ at, rank, lag: Math.min(TRAIL.most, rank * TRAIL.perCard) });
    });
  }

  /** Any of the cards that are still held glide back to their pile. */
  release(cards: readonly LaidCard[]): void {
    for (const { id } of cards) {
      const [animated, to] = [this.cards.get(id), this.scene?.cards.get(id)];
      if (animated?.isHeld && to) animated.drop(this.flight(animated, to, 0));
    }
  }

  /** Sends cards out by an offset, to hover there and come back. */
  preview(cards: readonly LaidCard[], offset: Point): void {
    for (const home of cards) {
      const animated = this.cards.get(home.id);
      if (!animated || animated.isHeld) continue;
      const spot = { ...home.spot, x: home.spot.x + offset.x, y: home.spot.y + offset.y };
      const out = { ...this.flight(animated, { ...home, spot }, 0), airborne: true };
      const duration = out.duration * PREVIEW.out;
      const hover = { ...out, start: out.start + duration, duration: PREVIEW.pause * this.pace };
      animated.fly({ ...out, duration }, hover, {
        ...out,
        to: home,
        start: hover.start + hover.duration,
      });
    }
  }

  /** A small shake of the head, for a click that led nowhere. */
  shake(cards: readonly LaidCard[]): void {
    const reach = (this.scene?.layout.cardWidth ?? 0) * 0.05;
    const [now, duration] = [performance.now(), 55 * this.pace];
    for (const { id } of cards) {
      const [animated, home] = [this.cards.get(id), this.scene?.cards.get(id)];
      if (!animated || !home || animated.isAirborne) continue;
      const sways = [-1, 1, -0.5, 0].map((sway, index) => ({
        to: { ...home, spot: { ...home.spot, x: home.spot.x + sway * reach } },
        start: now + index * duration,
        duration,
        airborne: false,
      }));
      animated.fly(...sways);
    }
  }

  /** Sends cards straight back to where they belong. */
  recall(cards: readonly LaidCard[]): void {
    for (const { id } of cards) {
      const [animated, to] = [this.cards.get(id), this.scene?.cards.get(id)];
      if (animated && to && !animated.isHeld)
        animated.fly({ ...this.flight(animated, to, 0), airborne: false });
    }
  }

  /** Tells whether anything has further to go. */
  advance(now: number): boolean {
    while (this.upcoming.length > 0 && this.upcoming[0].at <= now) {
      this.enter(this.upcoming.shift()!.scene);
    }
    const elapsed = now - (this.lastFrame ?? now - FRAME_MS);
    let isMoving = this.upcoming.length > 0;
    for (const animated of this.cards.values()) {
      if (animated.advance(now, elapsed, this.pace)) isMoving = true;
    }
    this.lastFrame = isMoving ? now : undefined;
    return isMoving;
  }

  private reset(scene: Scene, startOf: (card: LaidCard) => LaidCard): void {
    this.scene = scene;
    this.upcoming = [];
    this.cards.clear();
    for (const card of scene.cards.values())
      this.cards.set(card.id, new AnimatedCard(startOf(card)));
  }

  private enter(scene: Scene): number {
    const before = this.scene ?? scene;
    this.scene = scene;
    return this.launch(transition(before, scene), scene);
  }

  /** Returns the delay until the last card has set off. */
  private launch({ departures, cue }: Transition, scene: Scene): number {
    for (const { card, delay, airborne } of departures) {
      const animated = this.cards.get(card.id) ?? new AnimatedCard(inThePack(card, scene));
      this.cards.set(card.id, animated);
      if (!animated.isHeld) animated.fly({ ...this.flight(animated, card, delay), airborne });
      else if (airborne) animated.drop(this.flight(animated, card, 0));
    }
    if (cue) this.sound(cue);
    return Math.max(0, ...departures.map(({ delay }) => delay));
  }

  private schedule(scenes: Scene[], delay: number): void {
    let at = performance.now() + delay * this.pace;
    this.upcoming = scenes.map((scene, index) => {
      const entry = { scene, at };
      at += Math.max(FOLLOW_UP.least, FOLLOW_UP.next * FOLLOW_UP.quickening ** index) * this.pace;
      return entry;
    });
  }

  private flight(animated: AnimatedCard, to: LaidCard, delay: number) {
    const cardWidth = this.scene?.layout.cardWidth ?? 1;
    return {
      to,
      start: performance.now() + delay * this.pace - FRAME_MS / 2,
      duration: flightTime(animated.pose, to.spot, cardWidth) * this.pace,
    };
  }
}
