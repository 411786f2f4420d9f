// Backs with a frame and a centrepiece, the same either way up.
import {
  around,
  at,
  box,
  disc,
  fill,
  mirrored,
  polar,
  scatter,
  sparkle,
  star,
  stroke,
  times,
} from '../brush';
import { isolated, type Pen } from '../canvas';
import { WHOLE_CARD } from './back';

const lozenge = (width: number, height: number) =>
  `M0 ${-height}L${width} 0L0 ${height}L${-width} 0Z`;

/** Gold fans on black lacquer. */
export function deco(pen: Pen): void {
  const [black, jade, gold] = ['#12171a', '#175c55', '#e0bd6b'];
  const frame = 'M-34-62H34V-58H38V-54H42V54H38V58H34V62H-34V58H-38V54H-42V-54H-38V-58H-34Z';
  fill(pen, black, WHOLE_CARD);
  isolated(pen, () => {
    pen.clip(new Path2D(frame));
    around(pen, 36, (ray) => {
      if (ray % 2) fill(pen, jade, 'M0 0L-7.9-90H7.9Z');
      stroke(pen, gold, 0.45, 'M0 0L7.9-90');
    });
    around(pen, 2, () =>
      at(pen, [0, 62], () => {
        fill(pen, black, disc(0, 0, 25));
        stroke(pen, gold, 1, disc(0, 0, 25));
        around(pen, 18, () => fill(pen, gold, 'M0-7L-2.6-18L0-22.5L2.6-18Z'));
        fill(pen, gold, disc(0, 0, 5));
      }),
    );
  });
  stroke(pen, gold, 1.3, frame);
  fill(pen, black, lozenge(27, 37));
  stroke(pen, gold, 1.4, lozenge(27, 37));
  stroke(pen, gold, 0.5, lozenge(22.5, 31));
  fill(pen, gold, lozenge(16, 22));
  fill(pen, black, lozenge(11, 15));
  fill(pen, gold, sparkle(0, 0, 10));
}

/** The engine-turned lines of a banknote. */
export function engraved(pen: Pen): void {
  const [green, cream] = ['#1d4a3c', '#efe6c4'];
  const lace = (radius: number, depth: number, lobes: number, strands: number) => {
    fill(
      pen,
      green,
      polar(180, () => radius + depth + 1.2),
    );
    for (let strand = 0; strand < strands; strand++) {
      const line = polar(240, (angle) => radius + depth * Math.sin(lobes * angle));
      at(pen, [0, 0, strand / strands / lobes], () => stroke(pen, cream, 0.4, line));
    }
  };
  fill(pen, green, WHOLE_CARD);
  isolated(pen, () => {
    pen.clip(new Path2D(box(-41, -61, 82, 122)));
    for (let radius = 32; radius < 78; radius += 2.3) {
      const ripple = polar(240, (angle) => radius + 1.1 * Math.cos(24 * angle));
      stroke(pen, `${cream}73`, 0.4, ripple);
    }
    around(pen, 2, () => mirrored(pen, () => at(pen, [41, 61], () => lace(13, 5, 8, 4))));
  });
  stroke(pen, cream, 1.2, box(-43, -63, 86, 126));
  stroke(pen, cream, 0.4, box(-41, -61, 82, 122));
  around(pen, 2, () => at(pen, [0, 43], () => lace(7, 4, 6, 3)));
  lace(26, 7, 9, 6);
  stroke(pen, cream, 0.9, disc(0, 0, 34));
  lace(12, 5.5, 6, 5);
  fill(pen, cream, star(8, 5.5, 2.4));
}

/** The sun amid the phases of the moon. */
export function stars(pen: Pen): void {
  const [night, gold] = ['#3b2f7d', '#f3d58a'];
  const random = scatter(7);
  fill(pen, night, WHOLE_CARD);
  const specks = times(46, () => [random() * 78 - 39, random() * 59, random()])
    .filter(([x, y]) => Math.hypot(x, y) > 37 && Math.hypot(x, y - 48) > 11)
    .map(([x, y, size]) => (size > 0.7 ? sparkle(x, y, size * 3.6) : disc(x, y, 0.4 + size * 0.6)));
  around(pen, 2, () => {
    fill(pen, gold, specks.join(''));
    at(pen, [0, 48], () => fill(pen, gold, 'M-8-3A8.4 8.4 0 1 0 8-3A8.2 8.2 0 0 1-8-3Z'));
    fill(pen, gold, sparkle(0, 44, 3.4));
  });
  stroke(
    pen,
    gold,
    0.9,
    'M-36-62H36A6 6 0 0 0 42-56V56A6 6 0 0 0 36 62H-36A6 6 0 0 0-42 56V-56A6 6 0 0 0-36-62Z',
  );
  fill(pen, '#261e59', disc(0, 0, 34));
  stroke(pen, gold, 0.8, disc(0, 0, 34) + disc(0, 0, 22));
  around(pen, 8, (phase) => {
    const bulge = [4, 2, 0.01, -2][phase % 4];
    const lit = `M0-32A4 4 0 0 1 0-24A${Math.abs(bulge)} 4 0 0 ${bulge > 0 ? 1 : 0} 0-32Z`;
    stroke(pen, gold, 0.35, disc(0, -28, 4));
    fill(pen, gold, lit);
    at(pen, [0, 0, 1 / 16], () => fill(pen, gold, disc(0, -28, 0.7)));
  });
  fill(pen, gold, star(16, 19.5, 9));
  fill(pen, '#261e59', disc(0, 0, 9));
  fill(pen, gold, disc(0, 0, 7.4));
}
