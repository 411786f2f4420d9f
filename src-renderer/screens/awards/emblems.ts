// Each emblem is drawn on a square of 64, within 21 of its middle, in three inks.
import type { AwardId } from '#shared/collection/collection';

/** `enamel` is the ground's own colour, for details cut into the other two. */
type Ink = 'ivory' | 'gold' | 'enamel';

export interface Stroke {
  ink: Ink;
  d: string;
  /** Without one, the shape is filled. */
  width?: number;
  transform?: string;
}

const fill = (ink: Ink, ...shapes: string[]): Stroke => ({ ink, d: shapes.join('') });
const line = (ink: Ink, width: number, ...shapes: string[]) => ({ ...fill(ink, ...shapes), width });

const turned = (degrees: number, strokes: Stroke[], aboutY = 32): Stroke[] =>
  strokes.map((stroke) => ({ ...stroke, transform: `rotate(${degrees} 32 ${aboutY})` }));

const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

function box(x: number, y: number, width: number, height: number, round = 2.5): string {
  const corner = (dx: number, dy: number) => `a${round} ${round} 0 0 1 ${dx * round} ${dy * round}`;
  const [across, down] = [width - 2 * round, height - 2 * round];
  return `M${x + round} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

const sparkle = (x: number, y: number, size: number) =>
  `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}z`;

const diamond = (x: number, y: number, size: number) =>
  `M${x} ${y - size}l${size * 0.75} ${size}l${-size * 0.75} ${size}l${-size * 0.75} ${-size}z`;

/** With a gap around it, to stand clear of what lies behind. */
const clear = (ink: Ink, shape: string) => [line('enamel', 3, shape), fill(ink, shape)];

const SPADE =
  'M32 23c3 4 7 6.5 7 10.2a3.7 3.7 0 0 1-6.1 2.7l1.3 4.6h-4.4l1.3-4.6a3.7 3.7 0 0 1-6.1-2.7c0-3.7 4-6.2 7-10.2z';
const HEART =
  'M32 40c-3.5-3.5-8-6-8-10.2a4.2 4.2 0 0 1 8-1.8a4.2 4.2 0 0 1 8 1.8c0 4.2-4.5 6.7-8 10.2z';
const LEAF =
  'M32 29c-3-3.5-7.5-6-7.5-10.2a4 4 0 0 1 7.5-1.8a4 4 0 0 1 7.5 1.8c0 4.2-4.5 6.7-7.5 10.2z';
const FANNED = box(24, 19, 16, 24, 2);
// prettier-ignore
const TENTS = [[32, 21], [27, 33], [37, 33], [22, 45], [32, 45], [42, 45]];

export const EMBLEMS: Record<AwardId, Stroke[]> = {
  'first-win': [
    fill('ivory', box(21, 16, 22, 32)),
    fill('enamel', SPADE),
    fill('gold', sparkle(15, 27, 4.5), sparkle(49, 37, 4.5)),
  ],
  'full-deck': [
    fill('gold', box(27, 15, 19, 27)),
    ...clear('gold', box(23, 18.5, 19, 27)),
    ...clear('ivory', box(19, 22, 19, 27)),
    fill('enamel', diamond(28.5, 35.5, 7)),
  ],
  'house-of-cards': [
    line('ivory', 2.2, ...TENTS.map(([x, y]) => `M${x - 3.6} ${y}l3.6-7.5 3.6 7.5`)),
    line('gold', 2, 'M25 23.5h14M19.5 35.5h25M17.5 47.5h29'),
  ],
  'hat-trick': [
    fill('ivory', 'M21 18c6-3 16-3 22 0l-2 23H23z'),
    fill('gold', 'M22.3 33c6 2 13.4 2 19.4 0l-.5 6H22.8z'),
    ...clear('ivory', 'M14 38c8 4.5 28 4.5 36 0 0 11-36 11-36 0z'),
  ],
  'hot-streak': [
    fill(
      'gold',
      'M31 12c9 5 9 12 8 16 2-1 3-3 3.5-5 8 12 3 27-10.5 27-12 0-16-12-10-21 .5 2 1.5 3 3 3.5-1-8 7-11 6-20.5z',
    ),
    fill('ivory', 'M32 31c2 5 6.5 7 6.5 12a6.5 6.5 0 0 1-13 0c0-5 5-7 6.5-12z'),
  ],
  'second-wind': [
    line('ivory', 3.4, 'M47.7 35A16 16 0 1 1 43 20.4'),
    fill('ivory', 'M48.5 15.5l.5 11.5-11.5-1z'),
    fill('gold', HEART),
  ],

  handful: [
    ...turned(-22, [fill('gold', FANNED)], 52),
    ...clear('gold', FANNED),
    ...turned(22, [...clear('ivory', FANNED), fill('enamel', diamond(32, 31, 6))], 52),
  ],
  explorer: [
    line('ivory', 2.6, oval(32, 32, 17.5)),
    line('ivory', 2, 'M32 15v3.5M32 49v-3.5M15 32h3.5M49 32h-3.5'),
    ...turned(40, [fill('gold', 'M32 17.5l5 14.5H27z'), fill('ivory', 'M32 46.5l5-14.5H27z')]),
    fill('enamel', oval(32, 32, 1.8)),
  ],
  globetrotter: [
    fill('ivory', oval(32, 28, 13)),
    line('enamel', 1.5, oval(32, 28, 6, 13), 'M20 23.5h24M20 32.5h24'),
    line('gold', 2.6, 'M44 16A17 17 0 0 1 20 40M32 45v5M26 50.5h12'),
  ],
  'day-tripper': [
    line('gold', 3.4, 'M32 14v36'),
    ...clear('ivory', 'M22 18h21l5 4.5-5 4.5H22z'),
    ...clear('ivory', 'M42 31H21l-5 4.5 5 4.5h21z'),
    line('enamel', 1.6, 'M27 22.5h13M24 35.5h13'),
  ],
  'full-house': [
    fill('ivory', 'M32 20l13 12v15H19V32zM39 17h4.5v10L39 23z'),
    line('enamel', 6, 'M15 32l17-16 17 16'),
    line('gold', 3.4, 'M15 32l17-16 17 16'),
    fill('enamel', 'M28 47.5V40a4 4 0 0 1 8 0v7.5z', diamond(32, 29.5, 3.5)),
  ],
  'family-tree': [
    fill('ivory', oval(32, 22, 9), oval(23, 30, 8), oval(41, 30, 8), oval(32, 31, 7.5)),
    line('enamel', 5.5, 'M32 48V27M32 39l-7-7M32 36l6-6'),
    line('gold', 3, 'M32 48V27M32 39l-7-7M32 36l6-6M25 49h14'),
  ],

  prospector: [
    fill('gold', 'M19 26l3-6 5-1 3-4.5 6 1 2 4 4.5 1L45 26z'),
    line('enamel', 1.2, 'M27 19l3 4-1 3M38 19.5l-3 3.5h-5'),
    ...clear('ivory', 'M15 27h34v3.5h-2L44 42H20l-3-11.5h-2z'),
    line('enamel', 1.2, 'M17 31h30'),
    ...clear('gold', oval(25, 44, 4) + oval(39, 44, 4)),
    fill('enamel', oval(25, 44, 1.3), oval(39, 44, 1.3)),
  ],
  locksmith: turned(-45, [
    line('gold', 3.8, 'M32 28v22'),
    fill('gold', 'M32 39h9v4h-3v3h3v4h-9z'),
    line('ivory', 4.2, oval(32, 21, 7)),
    line('ivory', 2.4, 'M28.5 32.5h7'),
  ]),
  mountaineer: [
    fill('gold', 'M12 42l9-17 9 17zM34 42l9-17 9 17z'),
    ...clear('ivory', 'M18 45l14-30 14 30z'),
    line('enamel', 1.6, 'M25.5 28l3.5 3 3-3.5 3 3.5 3.5-3'),
  ],
  pharaoh: [
    fill('gold', oval(43, 21, 4.5)),
    fill('ivory', 'M30 17l6 29-22-4z'),
    fill('gold', 'M30 17l20 24-14 5z'),
    line('enamel', 1.2, 'M24 25.5l7.7 1.2M19 33.5l14.7 2.7M30 17l6 29'),
  ],
  'eight-legs': [
    line('gold', 1.4, 'M32 9v16'),
    line(
      'ivory',
      2,
      'M29 31l-7-7 1-7M35 31l7-7-1-7M28 34l-10-4-3-5M36 34l10-4 3-5M28 36l-9 2-3 5M36 36l9 2 3 5M29 38l-5 5 1 6M35 38l5 5-1 6',
    ),
    fill('ivory', oval(32, 29, 6.5, 8), oval(32, 39, 4)),
    fill('enamel', diamond(32, 28, 4)),
  ],
  'open-sesame': [
    line('gold', 2.4, 'M43 35c7-7 11 3 0 6'),
    fill('gold', 'M12 30c5 0 7 4 12 3.5h20c1 6-4 9-8.5 10l3.5 4.5H26l3.5-4.5C22 42 18 35 12 30z'),
    fill('ivory', 'M27 32c1-6 12-6 13 0z', oval(33.5, 25.5, 2)),
    line('ivory', 2, 'M16 26c0-5 7-3 8-7s4-4.5 7-3.5'),
  ],

  'light-touch': [
    fill('ivory', 'M46 15c2 14-5 28-22 27-4-16 8-25 22-27z'),
    line('enamel', 1.5, 'M23 43l16-19M43 33l-7-.5M29 20v8M37 40l-6-1.5'),
    line('gold', 2.4, 'M18.5 48.5L27 38'),
  ],
  flawless: [
    fill('ivory', 'M23 19h18l8 10-17 20-17-20z'),
    fill('gold', 'M25.5 29h13L32 49z'),
    line('enamel', 1.3, 'M15 29h34M23 19l2.5 10L32 19l6.5 10L41 19M25.5 29L32 49l6.5-20'),
  ],
  lightning: [
    fill('gold', 'M37 12L19 35.5h10.5L27 52l18-24.5H34.5z'),
    fill('ivory', sparkle(19, 22, 4), sparkle(45, 42, 4)),
  ],
  'short-cut': [
    fill('ivory', 'M22 14c-2 7 5 18 14 26l2.5-2.5z'),
    ...clear('ivory', 'M42 14c2 7-5 18-14 26l-2.5-2.5z'),
    line('gold', 2.8, oval(23.5, 42.5, 5), oval(40.5, 42.5, 5)),
    fill('enamel', oval(32, 32.5, 1.2)),
  ],
  'deep-water': [
    line('ivory', 3.2, 'M32 22v26M18 37c2 14 26 14 28 0'),
    fill('ivory', 'M16 31.5l7 6.5-8.5 2.5zM48 31.5L41 38l8.5 2.5z'),
    line('gold', 2.8, oval(32, 17.5, 3.7), 'M24.5 27h15'),
  ],
  'long-odds': [
    line('gold', 2.4, 'M32 31c0 9 0 14 4 20'),
    ...[45, 135, 225, 315].flatMap((degrees) => turned(degrees, [fill('ivory', LEAF)], 30.5)),
  ],

  daybreak: [
    fill('gold', 'M22 37a10 10 0 0 1 20 0z'),
    ...[-70, -35, 0, 35, 70].flatMap((degrees) =>
      turned(degrees, [line('gold', 2.4, 'M32 23v-5')], 37),
    ),
    line('ivory', 2.4, 'M15 40h34M23 45.5h18'),
  ],
  'seven-days': [
    fill('ivory', box(18, 19, 28, 28, 3)),
    fill('gold', 'M18 26v-4a3 3 0 0 1 3-3h22a3 3 0 0 1 3 3v4z'),
    line('enamel', 4.6, 'M25 16v5M39 16v5'),
    line('ivory', 2.2, 'M25 16v5M39 16v5'),
    line('enamel', 3, 'M27 31h10l-6 11.5'),
  ],
  moonlighter: [
    fill('ivory', 'M29 15a17.2 17.2 0 1 0 19 23A15 15 0 0 1 29 15z'),
    fill('gold', sparkle(39, 25, 6), sparkle(47, 30, 3)),
  ],
  'triple-crown': [
    fill('gold', 'M19 40l-2.5-15 9 7L32 20l6.5 12 9-7L45 40z'),
    fill(
      'ivory',
      oval(16.5, 23.5, 2.8),
      oval(32, 18, 2.8),
      oval(47.5, 23.5, 2.8),
      box(19, 42, 26, 4, 1.5),
    ),
    fill('enamel', diamond(32, 33.5, 3.5)),
  ],
  regular: [
    line('ivory', 2.6, 'M41 31.5c9-2 8 8.5-2 8'),
    fill('ivory', 'M18 28h24v5c0 15-24 15-24 0z'),
    line('gold', 2.4, 'M20 47h21'),
    line('gold', 2, 'M26 24c-3-3 3-5 0-8M34 24c-3-3 3-5 0-8'),
    fill('enamel', diamond(30, 35.5, 4)),
  ],
  'golden-month': [
    line('ivory', 2.4, 'M23 21h-6c0 7 3 10 8 10.5M41 21h6c0 7-3 10-8 10.5'),
    fill('gold', 'M22 17h20c0 12-2 17-8 19.5v4l3 3H27l3-3v-4c-6-2.5-8-7.5-8-19.5z'),
    fill('ivory', box(23.5, 44.5, 17, 4, 1.2)),
    fill('enamel', sparkle(32, 25.5, 5.5)),
  ],
};
