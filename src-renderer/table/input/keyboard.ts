import { keyOf } from '../../presses/keys';
import { atTopOf, following, nextMovable, settled, stops, vertically, type Cursor } from './cursor';
import type { Hand } from './hand';
import type { Grip } from './moves';
import { setOf } from './picks';
import type { Hit, LaidCard } from '../scene/scene';

export interface KeyboardObserver {
  /** One of the table's keys was used. */
  used(): void;
  /** `targets` names the piles that would take it. */
  pickedUp(grip: Grip, targets: string[]): void;
  /** `isWhole` says that the cards are a set already, though a larger one could be made. */
  picked(cards: LaidCard[], mates: LaidCard[], isWhole: boolean): void;
  putBack(): void;
}

/** Whole games by keyboard. keys.ts describes these keys to the player. */
export class KeyboardInput {
  cursor: Cursor;

  constructor(
    surface: HTMLElement,
    private readonly hand: Hand,
    private readonly observer: KeyboardObserver,
  ) {
    this.cursor = settled(undefined, hand.state);
    surface.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const action = this.actionFor(keyOf(event).toLowerCase());
      if (!action) return;
      event.preventDefault();
      // A key held down may roam or draw, but it must not play card after card.
      if (!event.repeat || !['Enter', ' '].includes(event.key)) action();
      observer.used();
    });
  }

  /** Keeps the cursor on the table after the cards have moved, or starts it afresh. */
  follow(isNewDeal: boolean): void {
    this.cursor = settled(isNewDeal ? undefined : this.cursor, this.hand.state);
  }

  private actionFor(key: string): (() => unknown) | undefined {
    const { cursor, hand } = this;
    const { state } = hand;
    const { scene } = state;
    const go = (to: Cursor) => () => (this.cursor = to);
    const goToPile = (name: string) => {
      const place = stops(scene).find((stop) => stop.name === name);
      return place && go(atTopOf(place));
    };
    switch (key) {
      case 'arrowleft':
      case 'arrowright':
        return go(following(cursor, scene, key === 'arrowleft' ? -1 : 1));
      case 'arrowup':
      case 'arrowdown':
        return go(vertically(cursor, state, key === 'arrowup' ? -1 : 1, !hand.grip));
      case 'home':
      case 'end':
        return goToPile(stops(scene).at(key === 'home' ? 0 : -1)?.name ?? '');
      case 'm':
        return go(
          hand.grip
            ? following(cursor, scene, 1, (name) => hand.targets.has(name))
            : nextMovable(cursor, state, hand.picked.length > 0 ? hand.mates : undefined),
        );
      case 'w':
        return goToPile('w');
      case 'd': {
        const stock = scene.piles.get('s');
        const source = stock?.cards.length ? stock : (scene.buttons.at(0) ?? stock);
        return source && (() => hand.play(source.name));
      }
      case 'enter':
      case ' ':
        return () => this.act(key === ' ');
      case 'escape':
        return hand.grip || hand.picked.length > 0 ? () => this.putBack() : undefined;
      default:
        return /^\d$/.test(key) ? goToPile(`t${Number(key) || 10}`) : undefined;
    }
  }

  private async act(picksUp: boolean): Promise<void> {
    const { cursor, hand } = this;
    const pile = hand.state.scene.piles.get(cursor.pile);
    if (!pile) return void hand.play(cursor.pile);
    const draws = pile.name === 's' && !picksUp;
    if (hand.grip?.pile === pile.name && !draws) return this.putBack();

    const hit: Hit = { pile, card: pile.cards.at(-cursor.depth) };
    if (hand.picks(hit)) return this.pick(hit);
    const grip = picksUp && !hand.grip ? hand.gripAt(hit) : undefined;
    this.cursor = { ...cursor, depth: grip ? cursor.depth : 1 };
    if (grip) hand.take(grip, cursor.depth === 1);
    else await hand.click(hit);
    if (hand.grip) this.observer.pickedUp(hand.grip, [...hand.targets.keys()]);
  }

  private async pick(hit: Hit): Promise<void> {
    const { hand, observer } = this;
    const { scene } = hand.state;
    await hand.click(hit);
    const { picked, mates, state } = hand;
    if (picked.length > 0) observer.picked(picked, mates, setOf(picked, state) !== undefined);
    else if (state.scene === scene) observer.putBack();
  }

  private putBack(): void {
    this.hand.letGo();
    this.observer.putBack();
  }
}
