import type { Face } from '#shared/cards/card';
import { clamp, type Point } from '#shared/layout/geometry';
import type { Pose } from '#shared/layout/spread';
import type { LaidCard } from '../scene/scene';

export interface Flight {
  to: LaidCard;
  start: number;
  duration: number;
  /** It passes over the other cards, rather than sliding within its pile. */
  airborne: boolean;
}

interface Hold {
  at: Point;
  /** The time constant with which it follows, in milliseconds. */
  lag: number;
  rank: number;
}

const AIR_LAYER = 1e5;
const HAND_LAYER = 1e6;
const TURN_MS = 190;
const LIFT_MS = 90;

/** Starts briskly and settles, so that a card answers the click at once. */
const ease = (progress: number) => 1 - (1 - progress) ** 3;
const mix = (from: number, to: number, share: number) => from + (to - from) * share;
const towards = (value: number, goal: number, step: number) =>
  clamp(goal, value - step, value + step);

/** One card as it is seen: on its way to where the game says it is. */
export class AnimatedCard {
  pose: Pose;
  /** From 0, face down, to 1, face up. */
  facing: number;
  /** From 0, on the table, to 1, in the hand. */
  lift = 0;
  /** Kept while it turns face down. */
  face: Face | null;
  /** Where it lies or is now flying to. */
  private aim: LaidCard;
  private flight: (Flight & { from: Pose }) | undefined;
  private waiting: Flight[] = [];
  private hold: Hold | undefined;

  constructor(at: LaidCard) {
    this.aim = at;
    this.pose = at.spot;
    this.face = at.face;
    this.facing = at.face === null ? 0 : 1;
  }

  get index() {
    return this.aim.spot.index;
  }

  get isHeld(): boolean {
    return this.hold !== undefined;
  }

  /** Its place in the hand, from the bottom. */
  get heldRank(): number | undefined {
    return this.hold?.rank;
  }

  get isAirborne(): boolean {
    return this.isHeld || (this.flight?.airborne ?? false);
  }

  get layer(): number {
    if (this.hold) return HAND_LAYER + this.hold.rank;
    // A run rises as one, so that its first card to leave slides out from under the rest.
    const isAboutToFly = this.facing === 1 && this.waiting[0]?.airborne;
    return this.isAirborne || isAboutToFly ? AIR_LAYER + this.aim.height : this.aim.layer;
  }

  /** Replaces any flights that have yet to begin. */
  fly(...flights: Flight[]): void {
    this.waiting = flights;
  }

  carry(hold: Hold): void {
    this.hold = hold;
    this.waiting = [];
    this.flight = undefined;
  }

  /** Leaves the hand, and stays above the other cards until it lands. */
  drop(flight: Omit<Flight, 'airborne'>): void {
    this.hold = undefined;
    this.fly({ ...flight, airborne: true });
  }

  /** `pace` scales every duration, and 0 is instant. Tells whether it has further to go. */
  advance(now: number, elapsed: number, pace: number): boolean {
    while (this.waiting.length > 0 && this.waiting[0].start <= now)
      this.takeOff(this.waiting.shift()!);
    const isTrailing = this.hold ? this.follow(this.hold, elapsed, pace) : false;
    if (this.flight) this.glide(this.flight, now);

    const [facing, lift] = [this.aim.face === null ? 0 : 1, this.hold ? 1 : 0];
    this.facing = pace ? towards(this.facing, facing, elapsed / (TURN_MS * pace)) : facing;
    this.lift = pace ? towards(this.lift, lift, elapsed / (LIFT_MS * pace)) : lift;
    const isFlying = this.flight !== undefined || this.waiting.length > 0;
    return isFlying || isTrailing || this.facing !== facing || this.lift !== lift;
  }

  private takeOff(flight: Flight): void {
    this.flight = { ...flight, from: this.pose, airborne: flight.airborne || this.isAirborne };
    this.aim = flight.to;
    this.face = flight.to.face ?? this.face;
  }

  private glide({ from, to, start, duration }: Flight & { from: Pose }, now: number): void {
    if (now >= start + duration) {
      this.pose = to.spot;
      this.flight = undefined;
      return;
    }
    const share = ease((now - start) / duration);
    this.pose = {
      x: mix(from.x, to.spot.x, share),
      y: mix(from.y, to.spot.y, share),
      angle: mix(from.angle, to.spot.angle, share),
      scale: mix(from.scale, to.spot.scale, share),
    };
  }

  private follow({ at, lag }: Hold, elapsed: number, pace: number): boolean {
    const { x, y, angle, scale } = this.pose;
    const share = lag * pace ? 1 - Math.exp(-elapsed / lag) : 1;
    const next = { x: mix(x, at.x, share), y: mix(y, at.y, share) };
    const hasArrived = Math.hypot(at.x - next.x, at.y - next.y) < 0.5;
    // A card from a fan straightens as it rises.
    this.pose = { ...(hasArrived ? at : next), angle: angle * (1 - this.lift), scale };
    return !hasArrived || this.pose.angle !== 0;
  }
}
