import { localDate } from '../daily/dates';
import type { DailyWin } from '../daily/progress-schema';
import type { GameRecord } from '../records/game-record';

export type Step = GameRecord | DailyWin;

/** The way to an award: the wins that have each brought it nearer, in order, and how many it takes. */
export interface Track {
  goal: number;
  steps: readonly Step[];
}

export const track = (goal: number, steps: readonly Step[]): Track => ({ goal, steps });

/** The win that earned it. */
export const lastStep = ({ goal, steps }: Track): Step | undefined => steps[goal - 1];

export const dateOf = (step: Step): string => ('on' in step ? step.on : localDate(step.endedAt));

const momentOf = (step: Step) => ('on' in step ? Date.parse(step.on) : step.endedAt);

export const inOrder = <Kind extends Step>(steps: readonly Kind[]): Kind[] =>
  steps.toSorted((one, other) => momentOf(one) - momentOf(other));

/** Of several ways to one award, the first to be finished, or else the nearest to that. */
export function furthest(tracks: readonly Track[], ifNone: Track): Track {
  const [first] = inOrder(tracks.flatMap((each) => lastStep(each) ?? []));
  const share = ({ goal, steps }: Track) => steps.length / goal;
  return (
    (first && tracks.find((each) => lastStep(each) === first)) ??
    tracks.reduce((best, each) => (share(each) > share(best) ? each : best), ifNone)
  );
}

/** The first item with each key. It looks no further than the `most`th. */
export function firstOfEach<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
  most: number,
): Item[] {
  const firsts = new Map<unknown, Item>();
  for (const item of items) {
    if (firsts.size === most) break;
    if (!firsts.has(keyOf(item))) firsts.set(keyOf(item), item);
  }
  return [...firsts.values()];
}
