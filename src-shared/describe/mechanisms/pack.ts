import { FACE_COUNT } from '../../cards/card';
import { faceNamed } from '../../cards/names';
import { cardName } from '../../cards/words';
import { message } from '../../messages/message';
import type { Rules } from '../../rules/vocabulary';
import { paragraph, type Facts } from '../facts';

export function packFacts({ decks, suits, without = [], dealing, microsoftDeals }: Rules): Facts {
  const size = { decks, cards: decks * FACE_COUNT };
  // Aces that leave only after the deal are told of with the deal.
  const cards = (dealing === 'aces-out' ? [] : without).map((name) =>
    message(decks > 1 ? 'pack-one-card' : 'pack-the-card', { card: cardName(faceNamed(name)) }),
  );
  return {
    setUp: {
      pack: paragraph(
        suits
          ? message('pack-set-up-fewer-suits', { ...size, suits })
          : message('pack-set-up', size),
        cards.length > 0 && message('pack-set-aside', { cards }),
      ),
      tableau: message('tableau-none'),
    },
    special: { pack: microsoftDeals && message('pack-microsoft-deals') },
    details: { pack: suits && message('pack-suits-detail', { suits }) },
    traits: {
      decks: { is: message('pack-decks-trait', { decks }) },
      suits: { is: message('pack-suits', { suits: suits ?? 4 }) },
      setAside: cards.length > 0 && {
        is: message('pack-set-aside-trait', { cards }),
        otherwise: message('pack-whole-trait'),
      },
    },
  };
}
