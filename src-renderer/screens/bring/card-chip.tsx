import type { Face } from '#shared/cards/card';
import { faceName } from '#shared/cards/names';
import { cardName } from '#shared/cards/words';
import { worded } from '../../text/words';
import { cardSign } from './card-sign';

interface CardChipProps {
  face: Face;
  /** Of its copies in the pack. At 0 it keeps its place, and cannot be picked. */
  count?: number;
  onPick: () => void;
}

/** Typing is the keyboard's way to the same, so it is no tab stop and takes no focus. */
export function CardChip({ face, count = 1, onPick }: CardChipProps) {
  const { rank, suit, ink } = cardSign(face);
  return (
    <button
      type="button"
      class="card-chip"
      tabIndex={-1}
      aria-disabled={count === 0}
      data-press="once"
      data-face={faceName(face)}
      aria-label={worded(cardName(face))}
      style={{ '--ink': ink }}
      onMouseDown={(event) => event.preventDefault()}
      onClick={count > 0 ? onPick : undefined}
    >
      {rank}
      {suit}
      {count > 1 && <small>{count}</small>}
    </button>
  );
}
