import { distance, type Point } from '#shared/layout/geometry';

/**
 * A `repeat` follows a click on the same control quickly, and counts. A `stray` follows as quickly
 * in the same place, but on something else, or on a control that takes one click at a time.
 */
export type PressKind = 'first' | 'repeat' | 'stray';

export interface Press<Control> {
  control: Control;
  /** Whether quick clicks on the control all count. */
  repeats: boolean;
  at: Point;
  time: number;
  isTouch: boolean;
}

/** In milliseconds from a release to the next press. A third click comes sooner than a second. */
const GAP = { second: 330, later: 200 };
/** In pixels between the presses of a double click. */
const REACH = { mouse: 8, touch: 24 };
/** A press released further away than this was a drag. */
const LONGEST_SLIP = 24;

/** Quick clicks in one place, all of which belong to the control that the first one pressed. */
export class ClickRun<Control> {
  private last: { owner: Control; at: Point; until: number } | undefined;

  kindOf({ control, repeats, at, time, isTouch }: Press<Control>): PressKind {
    const { last } = this;
    const reach = isTouch ? REACH.touch : REACH.mouse;
    if (!last || time >= last.until || distance(last.at, at) >= reach) return 'first';
    return control === last.owner && repeats ? 'repeat' : 'stray';
  }

  /** Whether the last click, however long ago, belonged to another control. */
  hasOtherOwner(control: Control): boolean {
    return this.last !== undefined && this.last.owner !== control;
  }

  release(press: Press<Control>, kind: PressKind, at: Point, time: number): void {
    if (distance(press.at, at) > LONGEST_SLIP) return this.end();
    const earlier = kind === 'first' ? undefined : this.last;
    this.last = {
      owner: earlier?.owner ?? press.control,
      at: press.at,
      until: time + (kind === 'stray' ? GAP.later : GAP.second),
    };
  }

  end(): void {
    this.last = undefined;
  }
}
