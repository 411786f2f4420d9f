import './hint-note.css';
import { Lightbulb } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { union, type Box, type Point, type Size } from '#shared/layout/geometry';
import { boxOf } from '#shared/layout/spread';
import type { MoveView } from '#shared/play/view';
import { asidesOf } from '../assist/hint';
import { placeNote, sizeOn } from '../components/table-note';
import { hint } from '../state/hint';
import { table, view } from '../state/table';
import type { Scene } from '../table/scene/scene';
import { t, worded } from '../text/words';

/** For each unit of area that the note would cover. */
const COST = { move: 60, faceUp: 4, faceDown: 0.7, place: 0.4 };
/** The places tried, along each side of the table. */
const STEPS = 40;

/** The reason for the hint on show: as near to its move as it can be while hiding least. */
export function HintNote() {
  const note = useRef<HTMLDivElement>(null);
  const shown = hint.value;
  const scene = table.value?.scene.value;
  const move = view.value.moves.find((each) => each.move === shown?.move);
  useLayoutEffect(() => {
    if (note.current && scene && move) standBeside(note.current, move, scene);
  }, [shown, scene]);
  if (!shown) return null;
  // Hidden from screen readers only because the table speaks it.
  return (
    <div ref={note} class="hint-note" aria-hidden="true">
      <Lightbulb size={16} />
      <p>{t('advice-hint-reason', { reason: shown.reason })}</p>
      {asidesOf(shown).map((aside) => (
        <p key={worded(aside)} class="soft">
          {worded(aside)}
        </p>
      ))}
    </div>
  );
}

/** The cards that move, and then where they go. For a draw, the stock. */
function boxesOf({ move, from, to, count, cards }: MoveView, scene: Scene): Box[] {
  if (cards) return cards.map((id) => boxOf(scene.cards.get(id)!.spot, scene.layout));
  const names = from && to ? [from, to] : [move];
  return names.flatMap((name) => {
    const [pile, place] = [scene.piles.get(name), scene.layout.places.get(name)];
    if (pile) return scene.pileBox(pile, name === from ? Math.max(1, count) : 1);
    return place ? scene.placeBox(place) : [];
  });
}

function gapBetween(one: Box, other: Box): number {
  const { width, height } = union(one, other);
  return Math.hypot(
    Math.max(0, width - one.width - other.width),
    Math.max(0, height - one.height - other.height),
  );
}

function cornersAround(box: Box, note: Size, gap: number): Point[] {
  const across = [box.x - note.width - gap, box.x + box.width + gap];
  const down = [box.y + box.height + gap, box.y - note.height - gap];
  const middle = {
    x: box.x + (box.width - note.width) / 2,
    y: box.y + (box.height - note.height) / 2,
  };
  return [...down.map((y) => ({ ...middle, y })), ...across.map((x) => ({ ...middle, x }))];
}

function standBeside(note: HTMLElement, move: MoveView, scene: Scene): void {
  const { layout } = scene;
  const size = sizeOn(layout, note);
  const ends = boxesOf(move, scene);
  const gap = layout.cardWidth / 10;
  const anywhere = Array.from({ length: STEPS ** 2 }, (_, index) => ({
    x: ((index % STEPS) * layout.width) / STEPS,
    y: (Math.floor(index / STEPS) * layout.height) / STEPS,
  }));
  const obstacles = scene.pilesInPlay.flatMap((pile) => {
    const shown = pile.cards.filter(({ face }) => face !== null).length;
    const whole = { box: scene.pileBox(pile), weight: pile.cards[0] ? COST.faceDown : COST.place };
    return shown > 0 ? [whole, { box: scene.pileBox(pile, shown), weight: COST.faceUp }] : whole;
  });
  placeNote(
    layout,
    note,
    [...cornersAround(ends[0], size, gap), ...anywhere],
    [...obstacles, ...ends.map((box) => ({ box, weight: COST.move }))],
    (box) => {
      const [fromFirst, ...fromOthers] = ends.map((end) => gapBetween(box, end));
      const away = Math.min(fromFirst, ...fromOthers.map((each) => each + 3 * gap));
      return Math.abs(away - gap) * size.width;
    },
  );
}
