import './table.css';
import { faceName } from '#shared/cards/names';
import type { Box, Point } from '#shared/layout/geometry';
import { REDEAL } from '#shared/layout/groups';
import { boxOf, FULL_INDEX } from '#shared/layout/spread';
import type { Gestures } from '#shared/play/gestures';
import type { PositionView } from '#shared/play/view';
import { redealCaption } from './captions';
import type { Cursor } from './cursor';
import type { LaidPile, Scene } from './scene';
import { cardName, describePile } from './speech';

const HOW_TO_PLAY =
  'Arrow keys go between piles. Enter plays a card, Space picks it up and puts it down, ' +
  'D draws. Question mark lists all the keys.';
/** Enough for a move and the refusal that follows it at once. */
const LINES_KEPT = 3;

let mirrorCount = 0;

function element(className: string, attributes: Record<string, string> = {}): HTMLElement {
  const made = document.createElement('div');
  made.className = className;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function position({ style }: HTMLElement, box: Box, origin: Point = { x: 0, y: 0 }): void {
  style.left = `${box.x - origin.x}px`;
  style.top = `${box.y - origin.y}px`;
  style.width = `${box.width}px`;
  style.height = `${box.height}px`;
}

/** The table's markup: an element over each pile and card, for screen readers and scripts. */
export class Mirror {
  /** Holds the canvas, and takes the focus and the pointer. */
  readonly surface: HTMLElement;
  private readonly prefix = `table-${++mirrorCount}`;
  private readonly pileList = element('table-piles');
  private readonly focusRing = element('table-cursor');
  private readonly speech = element('table-speech', { 'aria-live': 'polite' });
  private readonly piles = new Map<string, { node: HTMLElement; signature: string }>();

  constructor(container: HTMLElement, isPlayable: boolean) {
    const playable = { role: 'application', tabindex: '0', 'aria-description': HOW_TO_PLAY };
    this.surface = element('table-surface', {
      'aria-label': 'Card table',
      // The second half of a double click would land on the card that the first uncovered.
      'data-press': 'once',
      ...(isPlayable ? playable : { role: 'group' }),
    });
    this.surface.append(this.pileList, this.focusRing);
    // Speech stays outside the surface, as a busy element's changes go unread.
    container.append(this.surface, this.speech);
  }

  set busy(isBusy: boolean) {
    if (this.surface.ariaBusy !== String(isBusy)) this.surface.ariaBusy = String(isBusy);
  }

  show(scene: Scene, view: PositionView, gestures: Gestures): void {
    const names = [...scene.piles.keys(), ...(scene.layout.places.has(REDEAL) ? [REDEAL] : [])];
    if (names.join() !== [...this.piles.keys()].join()) this.replacePiles(names);
    const stock = this.piles.get('s')?.node;
    stock?.setAttribute('data-press', gestures.stock === 'draws' ? 'repeats' : 'once');
    for (const [name, entry] of this.piles) {
      const pile = scene.piles.get(name);
      const place = scene.layout.places.get(name)!;
      const box = pile ? scene.pileBox(pile) : scene.placeBox(place);
      const label = pile ? describePile(pile, scene, view) : `Redeal: ${redealCaption(view)[0]}`;
      const signature = JSON.stringify([label, box, pile?.view.cards]);
      if (signature === entry.signature) continue;
      entry.signature = signature;
      position(entry.node, box);
      entry.node.ariaLabel = label;
      const isGone = Boolean(place.unmarked && !pile?.cards.length);
      entry.node.ariaHidden = String(isGone);
      entry.node.replaceChildren(...(pile ? this.cardElements(pile, scene, box) : []));
    }
  }

  showCursor({ pile: name, depth }: Cursor, scene: Scene): void {
    const [pile, place] = [scene.piles.get(name), scene.layout.places.get(name)];
    if (!place) return;
    position(this.focusRing, pile ? scene.pileBox(pile, depth) : scene.placeBox(place));
    this.focusRing.style.borderRadius = `${scene.layout.cardWidth * 0.07}px`;
    const covered = pile?.cards.slice(0, -depth).filter(({ spot }) => spot.index !== FULL_INDEX);
    this.focusRing.dataset.spares = [...new Set(covered?.map(({ spot }) => spot.index.edge))].join(
      ' ',
    );
    const id = `${this.prefix}-${name}${depth > 1 ? `-${depth}` : ''}`;
    this.surface.setAttribute('aria-activedescendant', id);
  }

  /** Each line is a new element, so that the same words twice are read twice. */
  say(text: string): void {
    if (!text) return;
    const line = document.createElement('p');
    line.textContent = text;
    this.speech.append(line);
    if (this.speech.childElementCount > LINES_KEPT) this.speech.firstChild?.remove();
  }

  destroy(): void {
    this.surface.remove();
    this.speech.remove();
  }

  private replacePiles(names: string[]): void {
    this.piles.clear();
    for (const name of names) {
      const role = name === REDEAL ? 'button' : 'group';
      const node = element('table-pile', { id: `${this.prefix}-${name}`, role, 'data-pile': name });
      this.piles.set(name, { node, signature: '' });
    }
    this.pileList.replaceChildren(...[...this.piles.values()].map(({ node }) => node));
  }

  private cardElements({ name, cards }: LaidPile, scene: Scene, origin: Point): HTMLElement[] {
    return cards.map((card) => {
      const node = element('table-card', {
        id: `${this.prefix}-${name}-${card.depth}`,
        'data-card': card.face === null ? '?' : faceName(card.face),
        // The pile's own label counts the face-down cards.
        ...(card.face === null ? {} : { role: 'img', 'aria-label': cardName(card) }),
      });
      position(node, boxOf(card.spot, scene.layout), origin);
      return node;
    });
  }
}
