import './mirror.css';
import { faceName } from '#shared/cards/names';
import { cardName } from '#shared/cards/words';
import type { Box, Point } from '#shared/layout/geometry';
import { describeButton } from '#shared/layout/labels';
import { boxOf, FULL_INDEX } from '#shared/layout/spread';
import type { Text } from '#shared/messages/message';
import type { Gestures } from '#shared/play/gestures';
import type { PositionView } from '#shared/play/view';
import { t, worded, words } from '../../text/words';
import type { LaidPile, Scene } from '../scene/scene';
import { describePile } from './speech';

/** Enough for a move and the refusal that follows it at once. */
const LINES_KEPT = 3;

/** A replay or a preview puts a second table on the page. */
function unusedId(number = 1): string {
  return document.getElementById(`table-${number}`) ? unusedId(number + 1) : `table-${number}`;
}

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
  private readonly prefix = unusedId();
  private readonly pileList = element('table-piles');
  private readonly focusRing = element('table-cursor');
  private readonly speech = element('table-speech', { 'aria-live': 'polite' });
  private readonly piles = new Map<string, { node: HTMLElement; signature: string }>();

  constructor(
    container: HTMLElement,
    private readonly isPlayable: boolean,
  ) {
    this.surface = element('table-surface', {
      id: this.prefix,
      // The second half of a double click would land on the card that the first uncovered.
      'data-press': 'once',
      ...(isPlayable ? { role: 'application', tabindex: '0' } : { role: 'group' }),
    });
    // Orca keeps the arrows and letters for itself in an application that the focus is already
    // inside when it first looks. It leaves them to whatever lies in a toolbar.
    if (isPlayable) this.pileList.role = 'toolbar';
    this.label();
    this.surface.append(this.pileList, this.focusRing);
    // Speech stays outside the surface, as a busy element's changes go unread.
    container.append(this.surface, this.speech);
  }

  set busy(isBusy: boolean) {
    if (this.surface.ariaBusy !== String(isBusy)) this.surface.ariaBusy = String(isBusy);
  }

  /** Again after a change of language. */
  label(): void {
    this.surface.ariaLabel = t('table-name');
    if (!this.isPlayable) return;
    this.surface.ariaDescription = t('table-how-to-play');
    this.pileList.ariaRoleDescription = t('table-piles');
  }

  show(scene: Scene, view: PositionView, gestures: Gestures): void {
    const names = [...scene.piles.keys(), ...scene.buttons.map(({ name }) => name)];
    if (names.join() !== [...this.piles.keys()].join()) this.replacePiles(names, scene);
    const stock = this.piles.get('s')?.node;
    stock?.setAttribute('data-press', gestures.stock === 'draws' ? 'repeats' : 'once');
    for (const [name, entry] of this.piles) {
      const pile = scene.piles.get(name);
      const place = scene.layout.places.get(name)!;
      const box = pile ? scene.pileBox(pile) : scene.placeBox(place);
      const label = pile ? describePile(pile, scene, view) : describeButton(view);
      const signature = JSON.stringify([words.value.language, label, box, pile?.view.cards]);
      if (signature === entry.signature) continue;
      entry.signature = signature;
      position(entry.node, box);
      entry.node.ariaLabel = worded(label);
      if (pile) entry.node.ariaRoleDescription = t('table-pile');
      const isGone = Boolean(place.unmarked && !pile?.cards.length);
      entry.node.ariaHidden = String(isGone);
      entry.node.replaceChildren(...(pile ? this.cardElements(pile, scene, box) : []));
    }
  }

  /** Rings the top `depth` cards of a pile. */
  showCursor(name: string, depth: number, scene: Scene): void {
    const [pile, place] = [scene.piles.get(name), scene.layout.places.get(name)];
    if (!place) return;
    // One card of a fan has the ring turned with it, or the corners would cross its neighbour.
    const lone = depth === 1 ? pile?.cards.at(-1)?.spot : undefined;
    const box = pile ? scene.pileBox(pile, depth) : scene.placeBox(place);
    position(this.focusRing, lone ? boxOf({ ...lone, angle: 0 }, scene.layout) : box);
    this.focusRing.style.rotate = `${lone?.angle ?? 0}rad`;
    this.focusRing.style.borderRadius = `${scene.layout.cardWidth * 0.07}px`;
    const covered = pile?.cards.slice(0, -depth).filter(({ spot }) => spot.index !== FULL_INDEX);
    this.focusRing.dataset.spares = [...new Set(covered?.map(({ spot }) => spot.index.edge))].join(
      ' ',
    );
    const id = `${this.prefix}-${name}${depth > 1 ? `-${depth}` : ''}`;
    this.surface.setAttribute('aria-activedescendant', id);
  }

  /** Each line is a new element, so that the same words twice are read twice. */
  say(...sentences: Text[]): void {
    if (sentences.length === 0) return;
    const line = document.createElement('p');
    line.textContent = sentences
      .map(worded)
      .reduce((first, rest) => t('paragraph', { first, rest }));
    this.speech.append(line);
    if (this.speech.childElementCount > LINES_KEPT) this.speech.firstChild?.remove();
  }

  hush(): void {
    this.speech.replaceChildren();
  }

  destroy(): void {
    this.surface.remove();
    this.speech.remove();
  }

  private replacePiles(names: string[], scene: Scene): void {
    this.piles.clear();
    for (const name of names) {
      const role = scene.piles.has(name) ? 'group' : 'button';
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
        ...(card.face === null
          ? {}
          : {
              role: 'img',
              'aria-roledescription': t('table-card'),
              'aria-label': worded(cardName(card.face)),
            }),
      });
      position(node, boxOf(card.spot, scene.layout), origin);
      return node;
    });
  }
}
