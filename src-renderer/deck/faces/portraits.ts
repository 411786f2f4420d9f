// The modern courts: twelve flat portraits, each in a panel 88 wide and 104 high about x = 0.
import { around, at, box, disc, fill, mirrored, star, stroke } from '../brush';
import type { Pen } from '../canvas';

const [GOLD, WHITE, DARK, LIPS] = ['#f0b429', '#fffdf6', '#23202b', '#b8323c'];

interface Sitter {
  skin: string;
  hair: string;
  /** The robe's, which is the suit's. */
  ink: string;
  trim: string;
  /** Which of the four ways to dress the rank, by suit. */
  style: number;
}

/** By suit. Cool grounds are behind the dark suits, and warm behind the red. */
const HOUSES = [
  { ground: '#bfe0d4', halo: '#e4f3ea', trim: '#23897b' },
  { ground: '#fbd9a5', halo: '#fff0d2', trim: '#8c2f4b' },
  { ground: '#f8c5bf', halo: '#fde6df', trim: '#7d1f3a' },
  { ground: '#bdd0ee', halo: '#e2ebfa', trim: '#3a5fb0' },
];
/** Skin and hair: by rank from the jack, and then by suit. */
const PEOPLE = [
  [
    ['#f2c6a4', '#b5542a'],
    ['#a96c45', DARK],
    ['#f5d0b3', '#c98d2e'],
    ['#dba276', '#3d2a22'],
  ],
  [
    ['#99603c', DARK],
    ['#f5d0b3', '#b5482a'],
    ['#e3ad83', '#4a2a20'],
    ['#f2cdb0', DARK],
  ],
  [
    ['#e3ad83', '#5b3a28'],
    ['#f2c6a4', '#8d8f99'],
    ['#99603c', '#ece8e2'],
    ['#edbf9c', '#394057'],
  ],
];

const SHOULDERS = 'M-38 105C-38 84-24 76 0 76C24 76 38 84 38 105Z';

function paintHead(pen: Pen, { skin }: Sitter): void {
  fill(pen, skin, 'M-6 60H6V77Q0 84-6 77Z');
  fill(pen, '#00000024', 'M-6 60H6V70Q0 75-6 72Z');
  fill(pen, skin, 'M-15 32H15V54A15 16 0 0 1-15 54Z');
  mirrored(pen, () => {
    fill(pen, '#e2504a3d', disc(9.3, 56, 3.3));
    fill(pen, DARK, disc(6.6, 49, 1.6));
    stroke(pen, DARK, 0.9, 'M3.8 45Q6.6 43.2 9.6 44.8');
  });
  stroke(pen, '#5a2a1473', 1, 'M0.4 50L2 56H-1');
}

const CAPS = [
  'M-19 37C-26 22-6 14 10 18C24 21 24 31 18 37Z',
  'M-17 37L-14 17H14L17 37Z',
  'M-18 37C-32 32-24 19 0 19C20 19 26 30 18 37Z',
  'M-20 37L4 12Q16 20 19 37Z',
];

function jack(pen: Pen, sitter: Sitter): void {
  const { hair, ink, trim, style } = sitter;
  stroke(pen, DARK, 1.5, 'M-33 104V24');
  fill(pen, trim, 'M-33 30H-44V44L-38.5 40L-33 44Z');
  fill(pen, GOLD, 'M-33 12L-29.5 23L-33 28L-36.5 23Z');
  fill(pen, hair, `M-18 34H18V${style % 2 ? 50 : 58}q0 6-6 6H-12q-6 0-6-6Z`);
  fill(pen, ink, SHOULDERS);
  mirrored(pen, () => fill(pen, trim, 'M17 78C30 81 38 89 38 105H22Z'));
  paintHead(pen, sitter);
  mirrored(pen, () => fill(pen, WHITE, 'M0 81L7 73L15 78L9 88Z'));
  stroke(pen, LIPS, 1.2, 'M-3.5 61Q1 64 4.5 60.2');
  fill(pen, hair, 'M-16 34H16V46Q12 41 10 39Q-2 44-16 42Z');
  fill(pen, WHITE, 'M11 33C10 18 22 7 37 6C36 20 26 31 11 33Z');
  fill(pen, ink, CAPS[style]);
  stroke(pen, GOLD, 0.9, 'M13 32Q22 18 33 10');
  fill(pen, trim, box(-18.5, 33, 37, 5));
  fill(pen, GOLD, disc(12, 35, 3));
}

const TRESSES = [
  [-17, 0, 17].map((x) => disc(x, x ? 42 : 36, 13)).join('') + disc(-17, 58, 11) + disc(17, 58, 11),
  'M-20 46A20 21 0 0 1 20 46C20 58 30 62 26 80H-26C-30 62-20 58-20 46Z',
  `M-19 46A19 21 0 0 1 19 46V56H-19Z${disc(-19, 57, 8)}${disc(19, 57, 8)}`,
  'M-20 46A20 21 0 0 1 20 46V82H-20Z',
];

function queen(pen: Pen, sitter: Sitter): void {
  const { skin, hair, ink, trim, style } = sitter;
  fill(pen, hair, TRESSES[style]);
  fill(pen, ink, 'M-33 105C-33 86-22 77 0 77C22 77 33 86 33 105Z');
  fill(pen, GOLD, 'M-18 79Q0 74 18 79Q0 97-18 79Z');
  fill(pen, skin, 'M-14 78Q0 74 14 78Q0 91-14 78Z');
  paintHead(pen, sitter);
  fill(pen, WHITE, [-7, -3.7, 0, 3.7, 7].map((x) => disc(x, 80 - (x * x) / 14, 1.5)).join(''));
  fill(pen, LIPS, 'M-4 61Q-2 59 0 60.2Q2 59 4 61Q0 65.5-4 61Z');
  mirrored(pen, () => {
    fill(pen, hair, 'M-0.5 30H17V52Q13 39-0.5 35Z');
    stroke(pen, DARK, 0.8, 'M7.5 48.5L10.2 47.4');
    fill(pen, GOLD, disc(15.5, 61, 2));
  });
  fill(pen, GOLD, 'M-13 31L-16 19Q-9 20-6 25Q-5 17 0 13Q5 17 6 25Q9 20 16 19L13 31Q0 27-13 31Z');
  fill(pen, WHITE, disc(0, 11, 2.1) + disc(-16.5, 17.5, 1.8) + disc(16.5, 17.5, 1.8));
  fill(pen, trim, disc(0, 23.5, 2));
  stroke(pen, '#2f7d5b', 1.3, 'M28 104Q35 92 34 76');
  fill(pen, '#2f7d5b', 'M33 93Q35 85 43 85Q41 93 33 93Z');
  at(pen, [34, 73], () => {
    around(pen, 5 + (style % 2), () => fill(pen, WHITE, disc(0, -4.4, 3.2)));
    fill(pen, trim, disc(0, 0, 2.6));
  });
}

const BEARDS = [
  'M-16 50Q-12 58 0 57Q12 58 16 50V64A16 17 0 0 1-16 64Z',
  'M-16 50Q-12 58 0 57Q12 58 16 50V64L9 84L0 77L-9 84L-16 64Z',
  'M-16 50Q-12 58 0 57Q12 58 16 50V72Q16 80 8 80H-8Q-16 80-16 72Z',
  'M-16 50Q-12 58 0 57Q12 58 16 50V62Q14 76 0 86Q-14 76-16 62Z',
];

function king(pen: Pen, sitter: Sitter): void {
  const { hair, ink, trim, style } = sitter;
  fill(pen, hair, `M-19 34H19V62H-19Z${disc(-18, 61, 5.5)}${disc(18, 61, 5.5)}`);
  fill(pen, ink, 'M-44 105C-44 82-28 72 0 72C28 72 44 82 44 105Z');
  mirrored(pen, () => {
    fill(pen, WHITE, 'M6 72Q20 71 29 77Q27 94 20 105H11Q14 86 6 72Z');
    for (const tail of [
      [22, 80],
      [17.5, 88],
      [18, 98],
    ]) {
      at(pen, tail, () => fill(pen, DARK, 'M0-2.4L1.4 1.8H-1.4Z'));
    }
  });
  paintHead(pen, sitter);
  fill(pen, hair, BEARDS[style]);
  fill(pen, LIPS, 'M-3.5 63H3.5Q0 67.5-3.5 63Z');
  mirrored(pen, () => fill(pen, '#00000030', 'M0 57.5Q7 56.5 11 63Q4 64.5 0 61Z'));
  fill(pen, GOLD, 'M-18 39L-22 13L-10 24L0 8L10 24L22 13L18 39Z');
  fill(pen, GOLD, disc(-22, 12, 2.4) + disc(0, 7, 2.6) + disc(22, 12, 2.4));
  fill(pen, trim, 'M-18.9 33H18.9L18 39H-18Z');
  fill(pen, WHITE, disc(-10, 36, 1.4) + disc(0, 36, 1.4) + disc(10, 36, 1.4));
  if (style === 1 || style === 2) {
    stroke(pen, GOLD, 2.2, 'M35 104V48');
    at(pen, [35, 43], () => fill(pen, GOLD, star(style * 4, 7.5, 3.6)));
  } else {
    fill(pen, WHITE, 'M32.5 88V36L35 29L37.5 36V88Z');
    stroke(pen, GOLD, 2.4, 'M29 89H41M35 89V101');
  }
}

/** `court` is 0 for a jack, 1 for a queen and 2 for a king. */
export function paintPortrait(pen: Pen, court: number, suit: number, ink: string): void {
  const { ground, halo, trim } = HOUSES[suit];
  const [skin, hair] = PEOPLE[court][suit];
  pen.lineCap = pen.lineJoin = 'round';
  fill(pen, ground, box(-45, -1, 90, 106));
  fill(pen, halo, disc(0, 47, 35));
  if (suit % 2) pen.scale(-1, 1);
  [jack, queen, king][court](pen, { skin, hair, ink, trim, style: suit });
}
