import { message, type Message } from '../../messages/message';
import type { Refill, Rules } from '../../rules/vocabulary';
import { chain, paragraph, type Facts } from '../facts';

export function refillFacts(rules: Rules): Facts {
  const [ofTableau, ofReserve] = [rules.tableau?.refill, rules.reserve?.refill];
  return {
    play: {
      refills: ofTableau && refillRule(ofTableau, 'tableau', rules),
      reserveRefills: ofReserve && refillRule(ofReserve, 'reserve', rules),
    },
    details: { refills: ofTableau && message('refill-detail') },
    traits: {
      refill: ofTableau && {
        is: message('refill-trait', { sources: sourcesOf(ofTableau, rules) }),
      },
    },
  };
}

/** "the waste, or else the stock" */
function sourcesOf({ from }: Refill, { reserve, stock }: Rules): Message {
  const sources = {
    right: 'right',
    reserve: reserve?.piles.length === 1 ? 'reserve' : 'tallest-reserve',
    waste: stock?.to === 'hand' ? 'hand' : 'waste',
    stock: 'stock',
  } as const;
  return chain(
    'refill-sources',
    from.map((source) => message('refill-source', { source: sources[source] })),
  );
}

function refillRule(refill: Refill, place: 'tableau' | 'reserve', rules: Rules): Message {
  const { from, cards } = refill;
  if (from.includes('right')) return message('refill-from-right', { place });
  const sources = sourcesOf(refill, rules);
  const drawsPacket = from.includes('waste') && from.includes('stock') && rules.stock?.draw !== 1;
  return paragraph(
    cards
      ? message('refill-rule-with-cards', { place, sources, cards })
      : message('refill-rule', { place, sources }),
    from.includes('reserve') && rules.reserve?.piles.length !== 1 && message('refill-tie'),
    drawsPacket && message('refill-draws-packet'),
  );
}
