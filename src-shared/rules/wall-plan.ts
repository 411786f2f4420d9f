// The table of the game Wall, from the throne down, in the order of its piles.
import type { PileDeal } from './piles';
import type { Place } from './table-plan';

interface Target extends Place {
  /** It is open from the start. */
  isOutermost: boolean;
  /** It is open once any of these is empty. */
  ways: number[];
  /** The piles whose cards add up to its strength, its own among them. */
  strength: number[];
}

const range = (first: number, length: number) =>
  Array.from({ length }, (_, index) => first + index);

export const THRONE = 0;
export const HIGH_POSTS = range(1, 3);
export const LOW_POSTS = range(4, 4);
const ROW_LENGTHS = [8, 7, 8, 7, 8, 7];
export const BRICKS = range(8, 45);

export const WALL_DEAL: PileDeal[] = [
  'uu',
  ...HIGH_POSTS.map(() => 'uu'),
  ...LOW_POSTS.map(() => 'ddd'),
  ...BRICKS.map(() => 'u'),
];

/** In rows of an overlapping shape: each row of posts shows most of its cards. */
const POST_STEP = 1.4;
const WALL_TOP = 2 * POST_STEP + 2.25;

const beside = (posts: number[], post: number) =>
  posts.filter((each) => Math.abs(each - post) === 1);

const post = (pile: number, x: number, row: number, ways: number[]): Target => ({
  x,
  row: row * POST_STEP,
  isOutermost: false,
  ways,
  strength: [pile],
});

const SPOTS = ROW_LENGTHS.flatMap((length, row) =>
  range(0, length).map((index) => ({ x: index + (row % 2) / 2, row })),
);

function brick({ x, row }: Place, index: number): Target {
  const at = (rows: number, across: number) =>
    BRICKS.filter(
      (_, other) => SPOTS[other].row === row + rows && Math.abs(SPOTS[other].x - x) === across,
    );
  const isEnd = x === 0 || x === ROW_LENGTHS[0] - 1;
  return {
    x,
    row: WALL_TOP + row,
    isOutermost: row === ROW_LENGTHS.length - 1,
    ways: [...at(1, 0.5), ...at(0, 1)],
    strength: [BRICKS[index], ...at(-1, 0.5), ...(isEnd ? at(-2, 0) : [])],
  };
}

export const WALL_PLACES: readonly Target[] = [
  post(THRONE, 3.35, 0, []),
  ...HIGH_POSTS.map((pile, index) =>
    post(pile, 1.35 + 2 * index, 1, [
      ...LOW_POSTS.slice(index, index + 2),
      ...beside(HIGH_POSTS, pile),
    ]),
  ),
  ...LOW_POSTS.map((pile, index) =>
    post(pile, 0.3 + 2 * index, 2, [
      ...BRICKS.slice(2 * index, 2 * index + 2),
      ...beside(LOW_POSTS, pile),
    ]),
  ),
  ...SPOTS.map(brick),
];
