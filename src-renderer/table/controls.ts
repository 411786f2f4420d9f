import type { MoveView } from '#shared/play/view';
import type { Ring } from '../deck/deck';
import type { Cue } from '../sound/sounds';
import type { Director } from './director';
import type { Marks } from './drawing';
import { Hand, type Position } from './hand';
import { KeyboardInput } from './keyboard';
import type { Mirror } from './mirror';
import { peekAt } from './peek';
import { PointerInput } from './pointer';
import type { TableListener } from './table-api';

export interface ControlsObserver {
  /** The player did something, so a hint or a celebration should make way. */
  touched(): void;
  redraw(): void;
  sound(cue: Cue): void;
}

/** The pointer and the keyboard, and the marks that they leave on the table. */
export class Controls {
  private readonly hand: Hand;
  private readonly pointer: PointerInput;
  private readonly keyboard: KeyboardInput;
  private aimed: string | undefined;
  private peeked: Marks['peeked'];

  constructor(
    position: Position,
    listener: TableListener,
    private readonly mirror: Mirror,
    director: Director,
    observer: ControlsObserver,
  ) {
    const { surface } = mirror;
    this.hand = new Hand(position, listener, {
      changed: () => observer.redraw(),
      refused(cards) {
        director.shake(cards);
        observer.sound('refuse');
        observer.redraw();
      },
    });
    this.pointer = new PointerInput(surface, this.hand, director, {
      pressed: (hit) => {
        delete surface.dataset.keyboard;
        if (hit) this.keyboard.cursor = { pile: hit.pile.name, depth: 1 };
        observer.touched();
      },
      aimed: (pile) => (this.aimed = pile),
      peeked: (hit) => {
        this.peeked = hit && peekAt(hit, this.hand.position.scene);
        observer.redraw();
      },
      moved: () => observer.redraw(),
    });
    this.keyboard = new KeyboardInput(surface, this.hand, {
      used: () => {
        this.pointer.cancel();
        this.showCursor();
        surface.dataset.keyboard = '';
        observer.touched();
      },
      say: (text) => mirror.say(text),
    });
    surface.addEventListener('keyup', ({ key }) => {
      if (key === 'Tab') surface.dataset.keyboard = '';
    });
    this.showCursor();
  }

  /** `isFresh` says that the cards are new or newly laid out, so that no gesture can go on. */
  follow(position: Position, isFresh: boolean, isNewDeal: boolean): void {
    if (isFresh) {
      this.pointer.cancel();
      this.hand.take(undefined);
    }
    this.hand.follow(position);
    if (this.pointer.isDragging && !this.hand.grip) this.pointer.cancel();
    this.keyboard.follow(isNewDeal);
    this.showCursor();
  }

  suggest(move: MoveView): void {
    // A card left in the hand would turn the click that follows the hint into another move.
    this.pointer.cancel();
    this.hand.take(undefined);
    this.hand.suggested = move;
  }

  get marks(): Marks {
    const { grip, targets, position } = this.hand;
    const rings = new Map<number | string, Ring>();
    for (const name of targets.keys()) {
      const top = position.scene.piles.get(name)?.cards.at(-1);
      rings.set(top?.id ?? name, name === this.aimed ? 'chosen' : 'target');
    }
    if (!this.pointer.isDragging) for (const { id } of grip?.cards ?? []) rings.set(id, 'chosen');
    return { rings, peeked: this.peeked };
  }

  private showCursor(): void {
    this.mirror.showCursor(this.keyboard.cursor, this.hand.position.scene);
  }
}
