import { cardName } from '#shared/cards/words';
import { message } from '#shared/messages/message';
import type { Gestures } from '#shared/play/gestures';
import type { MoveView } from '#shared/play/view';
import { gripAt, movesFrom, spell, targetsOf, type Grip } from './moves';
import { afterPick, isPickable, mateRings, spellPicks } from './picks';
import type { Hit, LaidCard, LaidPile, Scene } from '../scene/scene';
import type { TableListener } from '../table-api';

/** The game as it stands, whatever the cards on screen are still doing. */
export interface TableState {
  scene: Scene;
  moves: MoveView[];
  gestures: Gestures;
}

export interface HandObserver {
  /** What is held, or which piles would take it, has changed. */
  changed(): void;
  refused(cards: readonly LaidCard[]): void;
}

/** What the player has taken up, and what a click or key does next. Shared by both. */
export class Hand {
  grip: Grip | undefined;
  /** The cards picked so far towards a set. */
  picked: LaidCard[] = [];
  /** The legal move onto each pile that would take the grip. */
  targets = new Map<string, string>();
  /** The move last acted out in this position. A click on its cards makes it, not another. */
  suggested: MoveView | undefined;
  /** The grip stands for however many cards of its pile the target will take. */
  takesRuns = false;

  constructor(
    public state: TableState,
    private readonly listener: TableListener,
    private readonly observer: HandObserver,
  ) {}

  /** Keeps the grip only if its cards still lie on top of their pile. */
  follow(state: TableState): void {
    if (state.scene !== this.state.scene) [this.suggested, this.picked] = [undefined, []];
    this.state = state;
    const { grip } = this;
    const liesThere = ({ id, depth }: LaidCard) => {
      const card = state.scene.cards.get(id);
      return card?.pile === grip?.pile && card?.depth === depth;
    };
    if (grip) this.take(grip.cards.every(liesThere) ? grip : undefined, this.takesRuns);
  }

  take(grip: Grip | undefined, takesRuns = false): void {
    this.grip = grip;
    this.takesRuns = takesRuns;
    this.targets = grip ? targetsOf(this.state, grip, takesRuns) : new Map();
    this.observer.changed();
  }

  /** Puts back whatever is held or picked. */
  letGo(): void {
    this.picked = [];
    this.take(undefined);
  }

  get mates(): LaidCard[] {
    return mateRings(this.picked, this.state);
  }

  /** Whether a click there adds a card to the set, or takes it out. */
  picks(hit: Hit): boolean {
    return isPickable(hit, this.state);
  }

  gripAt(hit: Hit): Grip | undefined {
    return gripAt(hit, this.state.scene, this.state.moves);
  }

  /** Plays the grip onto a pile, legally or not. */
  async putOn(pile: LaidPile): Promise<boolean> {
    const { grip, targets } = this;
    if (!grip) return false;
    this.letGo();
    const top = pile.cards.at(-1);
    if (!targets.has(pile.name) && this.picks({ pile, card: top })) {
      // A card dropped on another picks both, and the set may want more.
      this.picked = grip.cards.slice(0, 1);
      return this.pick(top!);
    }
    return this.play(targets.get(pile.name) ?? spell(grip, pile, this.state.gestures));
  }

  async play(move: string): Promise<boolean> {
    if (this.grip || this.picked.length > 0) this.letGo();
    const isTaken = await this.listener.play(move);
    if (!isTaken) this.observer.refused([]);
    return isTaken;
  }

  /** Says why a card that `gripAt` passes over stays where it is. */
  refuseToLift(pile: LaidPile, card: LaidCard): void {
    const isStock = pile.view.role === 'stock';
    const ifHidden = message(isStock ? 'refusal-stock-card' : 'refusal-face-down');
    const ifShown = isStock
      ? message('tap-nowhere', { card: cardName(card.face) })
      : message('refusal-covered');
    this.listener.refuse(card.face === null ? ifHidden : ifShown);
    this.observer.refused(pile.cards.slice(isStock ? -1 : -card.depth));
  }

  /** Does the natural thing with a card or an empty place. */
  async click(hit: Hit): Promise<unknown> {
    const { pile, card } = hit;
    const { grip, state, picked } = this;
    if (card && !grip && this.picks(hit)) return this.pick(card);
    if (picked.length > 0 && pile.place.spent) return this.play(spellPicks(picked, state)!);
    if (grip?.pile === pile.name && pile.name !== 's') return this.take(undefined);
    if (this.targets.has(pile.name)) return this.putOn(pile);
    const goesAlone = movesFrom(state.moves, pile.name).some(
      ({ kind, to }) =>
        kind !== 'pair' && state.scene.piles.get(to ?? '')?.view.role === 'foundation',
    );
    if (pile.name === 's' && !this.playsStockCard()) return this.play('s');

    const next =
      state.gestures.pairs && !goesAlone && pile.view.role !== 'foundation' && this.gripAt(hit);
    if (next && next.cards.length === 1) {
      // After a mismatch, the second card is the one that the player is now looking at.
      if (!grip || !(await this.putOn(pile))) this.take(next);
      return undefined;
    }
    if (grip && !goesAlone) return this.putOn(pile);
    return card ? this.tap(pile, card) : this.fill(pile);
  }

  private async pick(card: LaidCard): Promise<boolean> {
    const { picked, move, isCovered } = afterPick(this.picked, card, this.state, this.suggested);
    if (isCovered) {
      this.listener.refuse(message('refusal-covered'));
      this.observer.refused([card]);
    }
    if (move && (await this.play(move))) return true;
    this.picked = picked;
    this.observer.changed();
    return false;
  }

  /** A click takes the stock's card if that can be played. Once it is held, another draws. */
  private playsStockCard(): boolean {
    const { suggested, grip, state } = this;
    if (grip?.pile === 's' || suggested?.kind === 'stock') return false;
    return movesFrom(state.moves, 's').length > 0;
  }

  private async tap(pile: LaidPile, card: LaidCard): Promise<void> {
    if (this.grip) this.take(undefined);
    const cards = this.gripAt({ pile, card })?.cards ?? [card];
    const { suggested } = this;
    const isSuggested =
      suggested?.from === pile.name &&
      suggested.kind !== 'pair' &&
      suggested.count === cards[0].depth;
    const played = isSuggested
      ? this.listener.play(suggested.move)
      : this.listener.tap(cards[0].id);
    if (!(await played)) this.observer.refused(cards);
  }

  /** A gap that only one card fits calls for that card. */
  private async fill({ name, place }: LaidPile): Promise<void> {
    const moves = this.state.moves.filter(
      ({ kind, to, alone }) => kind === 'transfer' && !alone && to === name,
    );
    if (moves.length === 1 && place.spread === 'squared') await this.play(moves[0].move);
  }
}
