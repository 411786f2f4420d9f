import type { ClickMode } from '#shared/bridge/settings';
import type { MoveView } from '#shared/play/view';
import type { Ring } from '../../deck/deck';
import type { Cue } from '../../sound/sounds';
import type { Animator } from '../animation/animator';
import type { Highlights } from '../scene/highlights';
import { Clicks } from './clicks';
import type { Cursor } from './cursor';
import { Hand, type TableState } from './hand';
import { KeyboardInput, type KeyboardObserver } from './keyboard';
import { peekAt } from '../scene/peek';
import { setOf } from './picks';
import { PointerInput } from './pointer';
import type { TableListener } from '../table-api';

export interface ControlsObserver extends Pick<
  KeyboardObserver,
  'pickedUp' | 'picked' | 'putBack'
> {
  /** The player did something, so a hint or a celebration should make way. */
  touched(): void;
  redraw(): void;
  clickMode(): ClickMode;
  sound(cue: Cue): void;
  cursorMoved(cursor: Cursor): void;
}

/** The pointer and the keyboard, and the highlights that they leave on the table. */
export class Controls {
  private readonly hand: Hand;
  private readonly pointer: PointerInput;
  private readonly keyboard: KeyboardInput;
  private aimed: string | undefined;
  private peeked: Highlights['peeked'];

  constructor(
    state: TableState,
    listener: TableListener,
    surface: HTMLElement,
    animator: Animator,
    private readonly observer: ControlsObserver,
  ) {
    this.hand = new Hand(state, listener, {
      changed: () => observer.redraw(),
      refused(cards) {
        animator.shake(cards);
        observer.sound('refuse');
        observer.redraw();
      },
    });
    const clicks = new Clicks(this.hand, () => observer.clickMode());
    this.pointer = new PointerInput(surface, this.hand, clicks, animator, {
      pressed: (hit) => {
        delete surface.dataset.keyboard;
        if (hit) this.keyboard.cursor = { pile: hit.pile.name, depth: 1 };
        observer.touched();
      },
      aimed: (pile) => (this.aimed = pile),
      peeked: (hit) => {
        this.peeked = hit && peekAt(hit, this.hand.state.scene);
        observer.redraw();
      },
      moved: () => observer.redraw(),
    });
    this.keyboard = new KeyboardInput(surface, this.hand, {
      used: () => {
        this.pointer.cancel();
        this.observer.cursorMoved(this.keyboard.cursor);
        surface.dataset.keyboard = '';
        observer.touched();
      },
      pickedUp: (grip, targets) => observer.pickedUp(grip, targets),
      picked: (cards, mates, isWhole) => observer.picked(cards, mates, isWhole),
      putBack: () => observer.putBack(),
    });
    surface.addEventListener('keyup', ({ key }) => {
      if (key === 'Tab') surface.dataset.keyboard = '';
    });
  }

  /** `isFresh` says that the cards are new or newly laid out, so that no gesture can go on. */
  follow(state: TableState, isFresh: boolean, isNewDeal: boolean): void {
    if (isFresh) {
      this.pointer.cancel();
      this.hand.letGo();
    }
    this.hand.follow(state);
    if (this.pointer.isDragging && !this.hand.grip) this.pointer.cancel();
    this.keyboard.follow(isNewDeal);
    this.observer.cursorMoved(this.keyboard.cursor);
  }

  suggest(move: MoveView): void {
    // A card left in the hand would turn the click that follows the hint into another move.
    this.pointer.cancel();
    this.hand.letGo();
    this.hand.suggested = move;
  }

  get highlights(): Highlights {
    const { grip, targets, state, picked, mates } = this.hand;
    const rings = new Map<number | string, Ring>();
    for (const name of targets.keys()) {
      const top = state.scene.piles.get(name)?.cards.at(-1);
      rings.set(top?.id ?? name, name === this.aimed ? 'chosen' : 'target');
    }
    if (!this.pointer.isDragging) for (const { id } of grip?.cards ?? []) rings.set(id, 'chosen');
    const heap = setOf(picked, state)?.to;
    if (heap) rings.set(state.scene.piles.get(heap)?.cards.at(-1)?.id ?? heap, 'target');
    for (const { id } of mates) rings.set(id, 'target');
    for (const { id } of picked) rings.set(id, 'chosen');
    return { rings, peeked: this.peeked };
  }
}
