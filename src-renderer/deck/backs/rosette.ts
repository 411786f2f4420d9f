import { isolated, type Pen } from '../canvas';
import { panel, type Back } from './back';

export const ROSETTE_COLORS = {
  navy: { ground: '#1e3a70', line: '#9db8e8' },
  crimson: { ground: '#9e1b2a', line: '#f3b9b4' },
  forest: { ground: '#16483a', line: '#cdbf82' },
  plum: { ground: '#512a66', line: '#d3b3e3' },
  ink: { ground: '#1b1d24', line: '#d2b064' },
};
export type RosetteName = keyof typeof ROSETTE_COLORS;

const FRAME = 0.085;
const TILE = 1 / 7;

/** Each adds one tile's lines to the path, about the tile's centre. */
const MOTIFS: Record<RosetteName, (pen: Pen, x: number, y: number) => void> = {
  navy: (pen, x, y) => circle(pen, x, y, TILE * Math.SQRT1_2),
  crimson(pen, x, y) {
    lozenge(pen, x, y, TILE / 2);
    lozenge(pen, x, y, TILE / 6);
  },
  forest(pen, x, y) {
    for (const [left, top] of [
      [x, y],
      [x + TILE / 2, y + TILE / 2],
    ]) {
      pen.moveTo(left + TILE / 2, top);
      pen.arc(left, top, TILE / 2, 0, Math.PI);
    }
  },
  plum(pen, x, y) {
    circle(pen, x, y, TILE / 2);
    lozenge(pen, x, y, TILE / 5);
  },
  ink(pen, x, y) {
    const reach = 2 / Math.hypot(x, y || TILE);
    if (Math.abs(x) < TILE * 2.5 && Math.abs(y) < TILE * 3.5) return;
    if (Math.abs(x) > TILE * 3.5 || Math.abs(y) > TILE * 4.5) return;
    pen.moveTo(0, 0);
    pen.lineTo(x * reach, y * reach);
  },
};

/** A rosette on a fine pattern, which differs with its colour. */
export const rosette =
  (name: RosetteName): Back =>
  (pen) => {
    const { ground, line } = ROSETTE_COLORS[name];
    pen.fillStyle = ground;
    pen.strokeStyle = line;
    pen.fill(panel());
    pen.lineWidth = 0.011;
    pen.stroke(panel(FRAME));
    pen.clip(panel(FRAME));
    paintPattern(pen, name);
    paintRosette(pen);
  };

function paintPattern(pen: Pen, name: RosetteName): void {
  isolated(pen, () => {
    pen.beginPath();
    for (let row = -5; row <= 5; row++) {
      for (let column = -4; column <= 4; column++) {
        MOTIFS[name](pen, column * TILE, row * TILE);
      }
    }
    pen.globalAlpha = 0.5;
    pen.lineWidth = 0.009;
    pen.stroke();
  });
}

function paintRosette(pen: Pen): void {
  pen.beginPath();
  circle(pen, 0, 0, 0.235);
  pen.fill();
  circle(pen, 0, 0, 0.2);
  pen.stroke();
  pen.beginPath();
  for (let petal = 0; petal < 8; petal++) {
    const length = petal % 2 ? 0.125 : 0.175;
    pen.moveTo(0, 0.03);
    pen.quadraticCurveTo(0.05, length * 0.6, 0, length);
    pen.quadraticCurveTo(-0.05, length * 0.6, 0, 0.03);
    pen.rotate(Math.PI / 4);
  }
  pen.fillStyle = pen.strokeStyle;
  pen.fill();
}

function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, Math.PI * 2);
}

function lozenge(pen: Pen, x: number, y: number, radius: number): void {
  pen.moveTo(x, y - radius);
  pen.lineTo(x + radius, y);
  pen.lineTo(x, y + radius);
  pen.lineTo(x - radius, y);
  pen.closePath();
}
