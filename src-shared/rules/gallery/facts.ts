import { rankIndex } from '../../cards/words';
import { message } from '../../messages/message';
import { paragraph, type Facts } from '../facts';
import { layoutFacts } from '../mechanisms/tableau';
import { orderOf, ranksFrom } from '../phrases/sequences';
import type { Rules } from '../vocabulary';
import { depthOf, lengthOf, rowsOf } from './places';

export function galleryFacts(rules: Rules): Facts[] {
  const { tableau, reserve, stock, dealing } = rules;
  const [rows, columns, cards] = [rowsOf(rules), lengthOf(rules), depthOf(rules)];
  const order = { suits: 'suit', ranks: 'up', step: rows } as const;
  const courses = Array.from({ length: rows }, (_, row) =>
    message('gallery-rows-course', {
      row: row + 1,
      ranks: ranksFrom(row + 1, order, cards).map(rankIndex),
    }),
  );
  const parks = reserve?.takesCards;
  return [
    layoutFacts(message('shape-gallery', { rows, columns }), undefined),
    {
      kind: 'gallery',
      goal: message('gallery-rows-goal', { cards }),
      tableauLeads: true,
      setUp: {
        tableauDeal: dealing && message('dealing-row-starters'),
        foundations: message('gallery-rows-heap-set-up'),
      },
      play: {
        moves: [
          message('gallery-rows-rule', { order: orderOf(order), courses }),
          message('gallery-rows-starting'),
        ],
        groups: paragraph(
          message('gallery-rows-free'),
          tableau?.swaps && message('gallery-rows-swaps'),
        ),
        leaving: message('gallery-rows-aces'),
        reserve: message('gallery-rows-reserve'),
        reserveRefills: paragraph(
          reserve?.refill
            ? message('gallery-rows-reserve-refills', { cards: reserve.refill.cards ?? 1 })
            : message('gallery-rows-reserve-waits'),
          message(parks ? 'gallery-rows-parking' : 'reserve-takes-none'),
        ),
        passes: stock?.needsFullRows && message('gallery-rows-needs-full-rows'),
      },
      gist: { moves: message('gallery-rows-gist', { order: orderOf(order) }) },
      details: {
        groups: [
          stock?.needsFullRows && message('gallery-rows-full-rows-detail'),
          tableau?.swaps && message('gallery-rows-swaps-detail'),
        ],
        cells: parks && message('gallery-rows-parking-detail'),
        reserve: [],
        stock: [],
      },
      traits: {
        groups: {
          is: message(tableau?.swaps ? 'gallery-rows-swaps-trait' : 'gallery-rows-no-swaps-trait'),
        },
        spaces: {
          is: message(parks ? 'gallery-rows-parking-trait' : 'gallery-rows-no-parking-trait'),
        },
        emptyPile: {
          is: message(
            stock?.needsFullRows ? 'gallery-rows-full-rows-detail' : 'gallery-rows-any-time-trait',
          ),
        },
        reserve: {
          is: message(reserve?.refill ? 'gallery-rows-refills-trait' : 'gallery-rows-waits-trait'),
        },
      },
    },
  ];
}
