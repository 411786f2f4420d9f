import type { ClickMode } from '#shared/bridge/settings';
import type { Hit, LaidPile } from '../scene/scene';
import type { Hand } from './hand';
import { movesFrom, targetsOf } from './moves';

/** In milliseconds. However slow the player's double click, a card clicked before this is forgotten. */
const LONGEST_DOUBLE_CLICK = 1500;

const isHome = (pile: LaidPile | undefined) => pile?.view.role === 'foundation';

/** What a click on a card or place means, by the player's habit. The keyboard has keys for each. */
export class Clicks {
  /** The card that a second click would play. */
  private awaited: { card: number; time: number } | undefined;

  constructor(
    private readonly hand: Hand,
    private readonly mode: () => ClickMode,
  ) {}

  single(hit: Hit, time: number): unknown {
    const { hand } = this;
    const { pile, card } = hit;
    const mode = this.mode();
    this.awaited = undefined;
    // Drawing, and picking the cards of a set, are the same by every habit.
    const isPicking = hand.picks(hit) || hand.picked.length > 0;
    if (mode === 'play' || pile.name === 's' || isPicking || hand.targets.has(pile.name)) {
      return hand.click(hit);
    }
    this.awaited = card && { card: card.id, time };
    if (mode === 'select') return this.select(hit);
    return hand.state.gestures.pairs && card ? this.select(hit) : hand.letGo();
  }

  /** The second half of a double click. Tells whether that played the card. */
  double(hit: Hit, time: number): boolean {
    const { awaited, hand } = this;
    if (!awaited || awaited.card !== hit.card?.id || time - awaited.time > LONGEST_DOUBLE_CLICK) {
      return false;
    }
    this.awaited = undefined;
    hand.letGo();
    void hand.click(hit);
    return true;
  }

  /** A right click plays this very card to a foundation, or does nothing. */
  sendHome(hit: Hit): void {
    const { hand } = this;
    const grip = hand.gripAt(hit);
    if (!grip || isHome(hit.pile) || grip.cards[0].id !== hit.card?.id) return;
    const move = this.homeAmong(targetsOf(hand.state, grip));
    if (move) void hand.play(move);
  }

  private select(hit: Hit): unknown {
    const { hand } = this;
    const { pile, card } = hit;
    const held = hand.grip;
    // Aiming at one foundation is aiming at them all, as with a drag.
    const home =
      held && isHome(pile) && !isHome(this.pileNamed(held.pile)) && this.homeAmong(hand.targets);
    if (home) return hand.play(home);
    const grip = hand.gripAt(hit);
    if (held?.pile === pile.name && (!grip || grip.cards[0].id === held.cards[0].id))
      return hand.letGo();
    // A card that could go nowhere itself was meant as the place, and the refusal says why it isn't.
    const isFresh = grip && !isHome(pile) && movesFrom(hand.state.moves, pile.name).length > 0;
    if (held && held.pile !== pile.name && !isFresh) return hand.putOn(pile);
    if (grip) return hand.take(grip, card?.depth === 1);
    return card && hand.refuseToLift(pile, card);
  }

  private homeAmong(targets: ReadonlyMap<string, string>): string | undefined {
    return [...targets].find(([name]) => isHome(this.pileNamed(name)))?.[1];
  }

  private pileNamed(name: string): LaidPile | undefined {
    return this.hand.state.scene.piles.get(name);
  }
}
