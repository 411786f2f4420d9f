import type { Game } from '#shared/games/game';
import { Select } from '../../components/select';
import { t } from '../../text/words';
import { knownShare } from '../known-share';
import { winBandOf, type WinBand } from '../win-share-words';

export interface Filter {
  /** 3 stands for three or more. */
  decks?: 1 | 2 | 3;
  winnable?: WinBand;
}

export const passes = (game: Game, { decks, winnable }: Filter): boolean =>
  (decks === undefined || Math.min(game.rules.decks, 3) === decks) &&
  (winnable === undefined || winBandOf(knownShare(game)) === winnable);

const deckChoices = () =>
  [
    { value: undefined, label: t('gallery-decks-any') },
    { value: 1, label: t('gallery-decks-exactly', { count: 1 }) },
    { value: 2, label: t('gallery-decks-exactly', { count: 2 }) },
    { value: 3, label: t('gallery-decks-at-least', { count: 3 }) },
  ] as const;

const oddsChoices = () =>
  ([undefined, 'most', 'some', 'few', 'unknown'] as const).map((value) => ({
    value,
    label: t('gallery-odds-choice', { band: value ?? 'any' }),
  }));

export function Filters({ value, onChange }: { value: Filter; onChange: (value: Filter) => void }) {
  return (
    <div class="gallery-filters">
      <Select
        label={t('gallery-odds')}
        title={t('gallery-odds-help')}
        choices={oddsChoices()}
        value={value.winnable}
        onChange={(winnable) => onChange({ ...value, winnable })}
      />
      <Select
        label={t('gallery-decks')}
        choices={deckChoices()}
        value={value.decks}
        onChange={(decks) => onChange({ ...value, decks })}
      />
    </div>
  );
}
