// What a celebration is made of. An act is a function of time, in seconds, and draws nothing itself.
import type { Face } from '#shared/cards/card';
import { clamp, type Point, type Size } from '#shared/layout/geometry';

export interface Pose extends Point {
  angle: number;
  width: number;
  /** The share of its width that shows as it turns over. Below 0, its back is to the player. */
  breadth: number;
  /** Tilts its short sides, for a card that recedes. */
  skew: number;
}

export interface Performer {
  face: Face;
  /** Where it lies on the table, or waits below the near edge. */
  home: Pose;
  /** The table's cards that leave when it does. */
  cards: number[];
}

export interface Figure {
  face: Face;
  pose: Pose;
}

/** A glowing pip, with a streak behind it. */
export interface Spark extends Point {
  suit: number;
  size: number;
  brightness: number;
  tail?: Point;
}

export interface Moment {
  /** Bottom first. */
  figures: Figure[];
  sparks?: Spark[];
  /** Those that are not on their piles. */
  away: Performer[];
}

export interface Setting extends Size {
  /** Any game gives as many as are asked for, its top cards first. */
  cast: (count: number) => Performer[];
  random: () => number;
  /** Points that fill a suit's sign, which is 1 high about the origin. */
  pointsOf: (suit: number) => Point[];
}

export interface Performance {
  seconds: number;
  /** Of the largest card, so that it can be painted sharp. */
  cardWidth: number;
  /** How dark the bare cloth is that hides the table, from 0 to 1. At 0 the table stays in sight. */
  dusk: number;
  /** Nothing is ever rubbed out, so each moment has only what came after `since`. */
  leavesTrail?: boolean;
  momentAt: (time: number, since: number) => Moment;
}

export type Act = (setting: Setting) => Performance;

export const TURN = 2 * Math.PI;
export const FACE_UP = { angle: 0, breadth: 1, skew: 0 };

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** From 0 at `start` to 1 after `length`, gently at both ends. */
export function ramp(time: number, start: number, length: number): number {
  const share = clamp((time - start) / length, 0, 1);
  return share * share * (3 - 2 * share);
}

export function between(from: Pose, to: Pose, share: number): Pose {
  const along = (part: keyof Pose) => mix(from[part], to[part], share);
  return {
    x: along('x'),
    y: along('y'),
    angle: along('angle'),
    width: along('width'),
    breadth: along('breadth'),
    skew: along('skew'),
  };
}

/** The same pose, less the whole turns that it has made by the time of `like`. */
export const unwound = (pose: Pose, like: Pose): Pose => ({
  ...pose,
  angle: pose.angle - Math.round(like.angle / TURN) * TURN,
});

export interface Outing {
  /** When it leaves its pile, and when it sets off back. */
  leaves: number;
  returns: number;
  poseAt: (time: number) => Pose;
}

export const FLIGHT = 0.75;

/** Each flies from its pile to its part in a formation, and back. */
export function onOutings(
  cast: Performer[],
  outingOf: (index: number) => Outing,
): (time: number) => Moment {
  const outings = cast.map((performer, index) => ({ performer, ...outingOf(index) }));
  return (time) => {
    const out = outings.filter(({ leaves, returns }) => time > leaves && time < returns + FLIGHT);
    const figures = out.map(({ performer: { face, home }, leaves, returns, poseAt }) => {
      const share = ramp(time, leaves, FLIGHT) - ramp(time, returns, FLIGHT);
      const nearest = poseAt(time < returns ? leaves + FLIGHT : returns);
      return { face, pose: between(home, unwound(poseAt(time), nearest), share) };
    });
    return { figures, away: out.map(({ performer }) => performer) };
  };
}
