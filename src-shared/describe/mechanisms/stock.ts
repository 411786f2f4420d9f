import { message, type Message } from '../../messages/message';
import { packOf } from '../../rules/mechanisms/pack';
import type { Rules, Stock } from '../../rules/vocabulary';
import { chain, paragraph, type Facts, type Optional, type Said } from '../facts';
import { startersDealt } from './courses';
import { cardsIn } from './piles';

export function stockFacts(stock: Stock, rules: Rules): Facts {
  const { to, draw, passes, recycle, emptyPile, open } = stock;
  const shown = shownOf(stock);
  const drawTrait = (id: 'stock-draw-trait' | 'stock-deal-trait') => ({
    is: message(id, { draw: drawOf(stock) }),
    isUsual: draw === 1,
  });
  return {
    setUp: { stock: stockSetUp(stock, rules) },
    play: { stock: paragraph(useRule(stock), passesRule(stock)) },
    special: { stock: open && message('stock-open') },
    details: { openStock: open && message('stock-open-detail'), stock: stockDetails(stock) },
    traits: {
      stock: { is: message(`stock-to-${to}-trait`), otherwise: message('stock-none-trait') },
      draw: to !== 'reserve' && drawTrait('stock-draw-trait'),
      deal: to === 'reserve' && drawTrait('stock-deal-trait'),
      passes: {
        is: message(recycle === 'shuffle' ? 'stock-shuffled-passes-trait' : 'stock-passes', {
          passes,
        }),
        isUsual: passes === 1 && to !== 'waste',
      },
      emptyPile: to === 'tableau' && {
        is: message(`stock-empty-pile-${emptyPile ?? 'filled'}-trait`),
        isUsual: !emptyPile,
      },
      shown: { is: message(`stock-shown-${shown}-trait`), isUsual: shown === 'none' },
    },
  };
}

function shownOf({ open, topPlayable }: Stock) {
  if (open) return 'all';
  return topPlayable ? 'top' : 'none';
}

/** "three", or for a draw that shrinks, "three, then two, then one". */
const drawOf = ({ draw }: Stock) =>
  chain(
    'stock-draw-then',
    [draw].flat().map((cards) => message('stock-draw', { cards })),
  );

function stockSetUp(stock: Stock, rules: Rules): Message {
  const { tableau, reserve, cells, dealing } = rules;
  const shown = shownOf(stock);
  if (dealing === 'skim-aces') return message('stock-set-up-rest', { shown });
  const dealt =
    cardsIn(tableau?.piles) + cardsIn(reserve?.piles) + (cells?.filled ?? 0) + startersDealt(rules);
  const cards = packOf(rules).length - dealt;
  return message(dealt > 0 ? 'stock-set-up' : 'stock-set-up-whole', { cards, shown });
}

function useRule(stock: Stock): Message {
  const { to, draw, emptyPile = 'filled' } = stock;
  if (to === 'waste') return wasteRule(stock);
  if (to === 'tableau') return message('stock-to-tableau', { emptyPile });
  if (to === 'reserve') return message('stock-to-reserve', { cards: [draw].flat()[0] });
  return message(`stock-to-${to}`);
}

function wasteRule({ draw, topPlayable }: Stock): Message {
  const wasteTop = draw === 1 ? 'stock-waste-top' : 'stock-waste-top-only';
  return paragraph(
    typeof draw === 'number'
      ? message('stock-to-waste', { cards: draw })
      : message('stock-to-waste-by-pass', { draws: draw.map(drawOnPass) }),
    message(topPlayable ? 'stock-both-tops' : wasteTop),
  );
}

function drawOnPass(cards: number, pass: number, draws: readonly number[]): Message {
  if (pass === 0) return message('stock-draw-first', { cards });
  return message(pass === draws.length - 1 ? 'stock-draw-last' : 'stock-draw-next', { cards });
}

function passesRule({ to, passes, recycle }: Stock): Optional {
  if (passes === 1) return (to === 'waste' || to === 'foundation') && message('stock-one-pass');
  const piles = to === 'reserve' ? 'reserve' : 'tableau';
  return paragraph(
    recycle ? message(`stock-${recycle}`, { piles }) : message('stock-turn-over'),
    passes === 'unlimited'
      ? message('stock-again-unlimited')
      : message('stock-again', { passes, times: passes - 1 }),
  );
}

function stockDetails(stock: Stock): Said {
  const { to, draw, topPlayable } = stock;
  const passes = message('stock-passes', { passes: stock.passes });
  const morePasses = stock.passes !== 1 && passes;
  switch (to) {
    case 'waste': {
      const drawn =
        typeof draw === 'number'
          ? message('stock-draw-detail', { draw: drawOf(stock) })
          : message('stock-draws-detail', { draws: draw.join('-') });
      return [!topPlayable && drawn, passes];
    }
    case 'tableau':
      return [message('stock-to-tableau-detail'), morePasses];
    case 'reserve':
      return message('stock-to-reserve-detail');
    default:
      return to === 'hand' && morePasses;
  }
}
