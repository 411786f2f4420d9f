import { message, type Message } from '../../messages/message';
import type { Rules, Shape, Tableau } from '../../rules/vocabulary';
import type { Facts } from '../facts';
import { cardsIn, hasHiddenCards, pileFaces, pileSizes, withFaces } from './piles';

export function tableauFacts(tableau: Tableau, { stock, reserve }: Rules): Facts {
  const { piles, shape, limit, build } = tableau;
  const layout = shape ? shapeName(shape, tableau) : pileSizes(piles);
  const faces = tableauFaces(tableau);
  const isOpen = !stock && !hasHiddenCards(piles) && !hasHiddenCards(reserve?.piles);
  return {
    setUp: {
      tableau:
        shape?.kind === 'clock'
          ? message('clock-set-up')
          : message('tableau-set-up', { layout: withFaces(layout, faces) }),
    },
    special: {
      tableau:
        limit !== undefined && (limit > 1 || build) && message('tableau-limit', { cards: limit }),
    },
    details: {
      piles: !shape && message('tableau-piles-detail', { piles: piles.length }),
      faces: isOpen && message('tableau-open-detail'),
    },
    traits: {
      layout: { is: layout, otherwise: message('tableau-none-trait') },
      faces: faces && { is: faces },
      refill: { is: message('refill-none-trait'), isUsual: true },
      limit: limit
        ? { is: message('tableau-limit-trait', { cards: limit }) }
        : { is: message('tableau-no-limit-trait'), isUsual: true },
    },
  };
}

function shapeName(shape: Shape, { piles }: Tableau): Message {
  switch (shape.kind) {
    case 'grid':
      return message('shape-grid', { rows: shape.rows, columns: shape.columns });
    case 'pyramids':
      return shape.heights.length === 1
        ? message('shape-pyramid', { rows: shape.heights[0] })
        : message('shape-pyramids', { pyramids: shape.heights.length, rows: shape.heights });
    case 'inverted-pyramid':
      return message('shape-inverted-pyramid', { rows: shape.height });
    case 'line':
      return message('shape-line', { cards: cardsIn(piles) });
    default:
      return message(`shape-${shape.kind}`);
  }
}

export const overlaps = ({ shape }: Tableau): boolean =>
  shape?.kind === 'pyramids' || shape?.kind === 'inverted-pyramid' || shape?.kind === 'peaks';

function tableauFaces(tableau: Tableau): Message | undefined {
  if (!tableau.shape || !hasHiddenCards(tableau.piles)) return pileFaces(tableau.piles);
  return message(overlaps(tableau) ? 'faces-bottom-row-up' : 'faces-one-up');
}

/** The shape that a summary names as the thing to clear. */
export function shapeCleared({ tableau }: Rules): 'peaks' | 'pyramid' | 'pyramids' | 'none' {
  const shape = tableau?.shape;
  if (shape?.kind === 'pyramids') return shape.heights.length === 1 ? 'pyramid' : 'pyramids';
  return shape?.kind === 'peaks' ? 'peaks' : 'none';
}

/** Whether the tableau takes cards from elsewhere than the waste. */
export function isOpenToAll({ tableau }: Rules): boolean {
  if (!tableau || tableau.onlyFromWaste) return false;
  return tableau.build !== undefined || (tableau.spaces !== 'none' && !tableau.spacesFromWaste);
}
