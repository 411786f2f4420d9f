import { boxAround, contains, union, type Box, type Point } from '#shared/layout/geometry';
import type { Layout, PilePlace } from '#shared/layout/layout';
import { boxOf, spreadCards, type Spot } from '#shared/layout/spread';
import type { CardView, PileView } from '#shared/play/view';

export interface LaidCard extends CardView {
  pile: string;
  /** 1 for the top card, 2 for the one under it. */
  depth: number;
  /** How many cards lie under it. */
  height: number;
  spot: Spot;
  /** Higher lies on top. */
  layer: number;
}

export interface LaidPile {
  name: string;
  view: PileView;
  place: PilePlace;
  cards: LaidCard[];
}

/** A pile, and the card in it if there is one at that point. */
export interface Hit {
  pile: LaidPile;
  card?: LaidCard;
}

/** How many of its top cards can be seen, unless all can. */
export function inSight({ place, view }: LaidPile): number | undefined {
  if (place.spread === 'packet') return Math.max(1, view.spread ?? 1);
  return ['squared', 'deals', 'tucked'].includes(place.spread) ? 1 : undefined;
}

/** More than the cards of four decks, so that piles never interleave. */
const LAYERS_PER_PILE = 256;

/** A position laid out on the table, with every card at rest. */
export class Scene {
  readonly piles = new Map<string, LaidPile>();
  readonly cards = new Map<number, LaidCard>();

  constructor(
    readonly views: PileView[],
    readonly layout: Layout,
  ) {
    views.forEach((view, pileNumber) => {
      const place = layout.places.get(view.name);
      if (!place) return;
      const cards = spreadCards(view, place, layout).map((spot, position) => ({
        ...view.cards[position],
        pile: view.name,
        depth: view.cards.length - position,
        height: position,
        spot,
        layer: (pileNumber + 1) * LAYERS_PER_PILE + position,
      }));
      this.piles.set(view.name, { name: view.name, view, place, cards });
      for (const card of cards) this.cards.set(card.id, card);
    });
  }

  /** Leaves out the emptied places of a shape, which are no longer part of the table. */
  get pilesInPlay(): LaidPile[] {
    return [...this.piles.values()].filter(({ cards, place }) => cards.length || !place.unmarked);
  }

  /** The places that hold no pile. A click on one makes the move that it is named after. */
  get buttons(): PilePlace[] {
    return [...this.layout.places.values()].filter(({ name }) => !this.piles.has(name));
  }

  placeBox({ home }: PilePlace): Box {
    return boxAround(home, this.layout.cardWidth, this.layout.cardHeight);
  }

  /** Around the pile's top `count` cards, or around its place if it is empty. */
  pileBox({ cards, place }: LaidPile, count = cards.length): Box {
    const boxes = cards.slice(-count).map(({ spot }) => boxOf(spot, this.layout));
    return boxes.length > 0 ? boxes.reduce(union) : this.placeBox(place);
  }

  hit(point: Point): Hit | undefined {
    const piles = this.pilesInPlay.reverse();
    for (const pile of piles) {
      const card = pile.cards.findLast(({ spot }) => this.covers(spot, point));
      if (card) return { pile, card };
    }
    const pile = piles.find(({ place }) => contains(this.placeBox(place), point));
    return pile && { pile };
  }

  isCovered({ place }: LaidPile): boolean {
    return place.coveredBy?.some((name) => this.piles.get(name)?.cards.length) ?? false;
  }

  /** Whether a card lies under others in a shape, or on the discard heap. */
  isOutOfPlay(id: number): boolean {
    const pile = this.piles.get(this.cards.get(id)?.pile ?? '');
    if (pile?.place.opensWithTally) return !pile.view.tallies?.length;
    return pile !== undefined && (pile.place.spent || this.isCovered(pile));
  }

  private covers({ x, y, angle, scale }: Spot, point: Point): boolean {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const across = (point.x - x) * cos + (point.y - y) * sin;
    const down = (point.y - y) * cos - (point.x - x) * sin;
    const { cardWidth, cardHeight } = this.layout;
    return (
      Math.abs(across) <= (cardWidth * scale) / 2 && Math.abs(down) <= (cardHeight * scale) / 2
    );
  }
}
