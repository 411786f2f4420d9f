import type { Locator, Page } from '@playwright/test';

/** Each pile's cards from bottom to top, with "?" for one that lies face down. */
export type Piles = Record<string, string[]>;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const centre = (box: Box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** The middle of the widest strip of `card` that `cover` leaves in sight. */
function exposedPoint(card: Box, cover?: Box) {
  const { x, y } = centre(card);
  if (!cover) return { x, y };
  const [across, down] = [cover.x - card.x, cover.y - card.y];
  if (Math.abs(down) >= Math.abs(across)) {
    return { x, y: card.y + down / 2 + (down < 0 ? card.height : 0) };
  }
  return { x: card.x + across / 2 + (across < 0 ? card.width : 0), y };
}

/** Reads the table through its DOM mirror, and plays on it with real mouse events. */
export class TableDriver {
  /** `within` selects what holds the table, where a screen has one of its own. */
  constructor(
    private readonly page: Page,
    private readonly within = '',
  ) {}

  pile(name: string): Locator {
    return this.page.locator(`${this.within} [data-pile="${name}"]`).first();
  }

  piles(): Promise<Piles> {
    return this.page.$$eval(`${this.within} [data-pile]`, (piles) =>
      Object.fromEntries(
        piles.map((pile) => [
          pile.getAttribute('data-pile'),
          [...pile.querySelectorAll('[data-card]')].map((card) => card.getAttribute('data-card')),
        ]),
      ),
    );
  }

  async atRest(): Promise<void> {
    await this.page.waitForFunction(
      () =>
        document.querySelector('[data-card]') &&
        !document.querySelector('[aria-busy="true"] [data-pile]'),
    );
  }

  /** Makes each move, given in notation, and waits for the table to change and come to rest. */
  async play(...moves: string[]): Promise<void> {
    for (const move of moves) await this.changedBy(() => this.gesture(move), move);
  }

  /** Only the gesture, as for a move that should be refused. */
  async gesture(move: string): Promise<void> {
    const transfer = /^(\w+)-(\w+)(?:[:@](\d+))?$/.exec(move);
    if (transfer) return this.drag(transfer[1], transfer[2], Number(transfer[3] ?? 1));
    const [bottom, home] = move.split('^-');
    if (home) return this.drag(bottom, home, (await this.boxes(bottom)).length);
    // Wall's hand is picked before its target.
    const picks = move.split(/\+|\.\./).sort((a, b) => Number(b[0] === 'r') - Number(a[0] === 'r'));
    for (const [index, pick] of picks.entries()) {
      const pile = pick.replace('^', '');
      const depth =
        pile === pick ? index - picks.indexOf(pick) + 1 : (await this.boxes(pile)).length;
      await this.click(pile, depth);
    }
  }

  /** Clicks the card that is `depth` from the top of a pile, or the pile's place if it is empty. */
  async click(pile: string, depth = 1): Promise<void> {
    const { x, y } = await this.point(pile, depth);
    await this.page.mouse.click(x, y);
  }

  async drag(from: string, to: string, count = 1): Promise<void> {
    const [source, target] = await Promise.all([this.boxes(from), this.boxes(to)]);
    const card = source[source.length - count];
    const grip = exposedPoint(card, source[source.length - count + 1]);
    const landing = target[target.length - 1];
    const { mouse } = this.page;
    await mouse.move(grip.x, grip.y);
    await mouse.down();
    await mouse.move(grip.x + landing.x - card.x, grip.y + landing.y - card.y, { steps: 2 });
    await mouse.up();
  }

  /** A spot on the card that is `depth` from the top, which the cards above it don't cover. */
  async point(pile: string, depth = 1): Promise<{ x: number; y: number }> {
    const boxes = await this.boxes(pile);
    return exposedPoint(boxes[boxes.length - depth], boxes[boxes.length - depth + 1]);
  }

  /** Runs `action`, and waits for it to move a card and for the table to come to rest. */
  async changedBy(action: () => Promise<unknown>, name = 'The action'): Promise<void> {
    const before = JSON.stringify(await this.piles());
    await action();
    const giveUpAt = Date.now() + 15_000;
    while (JSON.stringify(await this.piles()) === before) {
      if (Date.now() > giveUpAt) throw new Error(`${name} moved no card from ${before}`);
      await this.page.waitForTimeout(5);
    }
    await this.atRest();
  }

  /** The boxes of a pile's cards, or of the pile itself if it has none. */
  private boxes(name: string): Promise<Box[]> {
    return this.pile(name).evaluate((pile) => {
      const cards = [...pile.querySelectorAll('[data-card]')];
      return (cards.length > 0 ? cards : [pile]).map(
        (element) => element.getBoundingClientRect().toJSON() as Box,
      );
    });
  }
}
