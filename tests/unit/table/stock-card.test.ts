import { describe, expect, it } from 'vitest';
import { GAMES } from '#shared/games/catalogue';
import { layOut } from '#shared/layout/layout';
import { planTable } from '#shared/layout/plan';
import { gesturesOf } from '#shared/play/gestures';
import { openingView } from '#shared/play/opening-view';
import { Hand } from '../../../src-renderer/table/input/hand';
import { KeyboardInput } from '../../../src-renderer/table/input/keyboard';
import { Scene } from '../../../src-renderer/table/scene/scene';

const DEALS = Array.from({ length: 40 }, (_, index) => index + 1);

function sitAt(rules, { piles, moves }, device) {
  const scene = new Scene(piles, layOut(planTable(rules), { width: 800, height: 524 }));
  const sent = [];
  const send = async (what) => sent.push(what) > 0;
  const hand = new Hand(
    { scene, moves, gestures: gesturesOf(rules) },
    { play: send, tap: () => send('best place') },
    { changed() {}, refused() {} },
  );
  const surface = new EventTarget();
  const keyboard = new KeyboardInput(surface, hand, { used() {}, pickedUp() {}, putBack() {} });
  function choose(name) {
    const pile = scene.piles.get(name);
    if (device === 'mouse') return void hand.click({ pile, card: pile.cards.at(-1) });
    keyboard.cursor = { pile: name, depth: 1 };
    surface.dispatchEvent(
      Object.assign(new Event('keydown'), {
        code: '',
        getModifierState: () => false,
        key: 'Enter',
      }),
    );
  }
  return { hand, sent, choose };
}

const games = GAMES.filter(({ rules }) => rules.stock?.topPlayable);

describe.each(games.flatMap((game) => ['mouse', 'keyboard'].map((by) => [game.id, by, game])))(
  "the stock's card in %s, by %s",
  (_, device, { rules }) => {
    const views = DEALS.map((deal) => openingView(rules, deal));
    const pairings = views.flatMap((view) =>
      view.moves
        .filter(({ kind, from, to }) => kind === 'pair' && [from, to].includes('s'))
        .map(({ move, from, to }) => ({ view, move, partner: from === 's' ? to : from })),
    );
    const sentBy = (view, ...piles) => {
      const { sent, choose } = sitAt(rules, view, device);
      piles.forEach(choose);
      return sent;
    };

    it('pairs in either order, and is drawn when chosen twice', () => {
      expect(pairings.length).toBeGreaterThan(0);
      for (const { view, move, partner } of pairings) {
        expect(sentBy(view, 's', partner)).toEqual([move]);
        expect(sentBy(view, partner, 's')).toEqual([move]);
        expect(sentBy(view, 's', 's')).toEqual(['s']);
      }
    });

    it('is drawn at once when it has no move', () => {
      const stuck = views.filter(
        ({ moves }) => !moves.some(({ from, to }) => [from, to].includes('s')),
      );
      expect(stuck.length).toBeGreaterThan(0);
      for (const view of stuck) expect(sentBy(view, 's')).toEqual(['s']);
    });

    it('is drawn after a hint to draw, even a king', () => {
      for (const view of views) {
        const { hand, sent, choose } = sitAt(rules, view, device);
        hand.suggested = view.moves.find(({ kind }) => kind === 'stock');
        choose('s');
        expect(sent).toEqual(['s']);
      }
    });
  },
);

it('a stock that lays out several piles at once deals, and any other draws', () => {
  const laysRow = ({ stock }) =>
    ['tableau', 'reserve', 'grid', 'attackers', 'circling'].includes(stock?.to);
  const wrong = GAMES.filter(
    ({ rules }) => (gesturesOf(rules).stock === 'deals') !== laysRow(rules),
  );
  expect(wrong.map(({ id }) => id)).toEqual([]);
});
