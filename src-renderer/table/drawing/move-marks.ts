import './move-marks.css';
import { centerOf, distance, union, type Box, type Point } from '#shared/layout/geometry';
import { boxOf } from '#shared/layout/spread';
import type { MoveView } from '#shared/play/view';
import type { Scene } from '../scene/scene';
import { suggestionOf } from '../scene/suggestion';
import type { MoveMarks } from '../table-api';

type Kind = keyof MoveMarks;

/** The two keep apart, so that both can be read where they share a card. In card widths. */
const BEND = { made: 0.45, better: -0.45 };
const SIDE = { made: -0.22, better: 0.22 };
const GAP = { made: 0, better: 0.045 };
const HEAD = 0.24;
const BADGE = 0.16;
/** A cross and a tick, within a circle of radius 1. */
const SIGNS = { made: 'M-.4-.4.4.4M.4-.4-.4.4', better: 'M-.48.02-.14.38.48-.36' };

function shape(name: string, attributes: Record<string, string | number>, ...children: Element[]) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** Moves drawn over the cards. Each kind has its own colour, stroke and sign. */
export function drawMoveMarks(marks: MoveMarks, legal: readonly MoveView[], scene: Scene): Element {
  const { cardWidth } = scene.layout;
  const groups = (['made', 'better'] as const).flatMap((kind) => {
    const move = legal.find((each) => each.move === marks[kind]);
    if (!move) return [];
    const { boxes, target } = placesOf(move, scene);
    const gap = GAP[kind] * cardWidth;
    const outlines = boxes.map(({ x, y, width, height }) => {
      const grown = { x: x - gap, y: y - gap, width: width + 2 * gap, height: height + 2 * gap };
      return shape('rect', { ...grown, rx: cardWidth * 0.07 + gap });
    });
    const aside = ({ x, y }: Point) => ({ x: x + SIDE[kind] * cardWidth, y });
    // Low on the card, clear of its index.
    const start = aside({
      x: centerOf(boxes[0]).x,
      y: boxes[0].y + boxes[0].height - 0.45 * cardWidth,
    });
    const lines = [...outlines, ...(target ? arrow(start, aside(target), kind, cardWidth) : [])];
    const transform = `translate(${start.x} ${start.y}) scale(${Math.max(9, BADGE * cardWidth)})`;
    return shape(
      'g',
      { 'data-mark': kind, 'data-move': move.move },
      shape('g', { class: 'casing' }, ...lines.map((line) => line.cloneNode() as Element)),
      shape('g', { class: 'lines' }, ...lines),
      shape(
        'g',
        { class: 'sign', transform },
        shape('circle', { r: 1 }),
        shape('path', { d: SIGNS[kind] }),
      ),
    );
  });
  const drawing = shape('svg', { class: 'move-marks', 'aria-hidden': 'true' }, ...groups);
  drawing.style.setProperty('--stroke', `${Math.max(2.5, cardWidth * 0.042)}px`);
  return drawing;
}

/** Around what is picked up, and the point where it lands. A pair or a draw has no such point. */
function placesOf(move: MoveView, scene: Scene): { boxes: Box[]; target?: Point } {
  const { cards, rings, offset } = suggestionOf(move, scene);
  if (move.kind === 'transfer') {
    const { x, y } = cards[0].spot;
    const boxes = [cards.map(({ spot }) => boxOf(spot, scene.layout)).reduce(union)];
    return { boxes, target: { x: x + offset.x, y: y + offset.y } };
  }
  const boxes = [...rings.keys()].map((key) =>
    typeof key === 'number'
      ? boxOf(scene.cards.get(key)!.spot, scene.layout)
      : scene.placeBox(scene.layout.places.get(key)!),
  );
  return { boxes };
}

function arrow(from: Point, to: Point, kind: Kind, cardWidth: number): Element[] {
  const bend = (BEND[kind] * cardWidth) / Math.max(1, distance(from, to));
  const via = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bend,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bend,
  };
  const heading = Math.atan2(to.y - via.y, to.x - via.x);
  const barb = (turn: number) =>
    [Math.cos, Math.sin]
      .map((part, axis) => [to.x, to.y][axis] - HEAD * cardWidth * part(heading + turn))
      .join();
  return [
    shape('path', { d: `M${from.x},${from.y}Q${via.x},${via.y},${to.x},${to.y}` }),
    shape('polygon', { points: [barb(0.45), [to.x, to.y].join(), barb(-0.45)].join(' ') }),
  ];
}
