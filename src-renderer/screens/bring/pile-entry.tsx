import type { Ref } from 'preact';
import {
  cardsEntered,
  faceDownIn,
  nextPile,
  takeBack,
  takeBackLast,
  type SetUp,
} from '#shared/boards/set-up';
import { Select } from '../../components/select';
import { t } from '../../text/words';
import { CardChip } from './card-chip';
import { nameOfPile } from './name-of-pile';

interface PileEntryProps {
  setUp: SetUp;
  field: Ref<HTMLInputElement>;
  onChange: (setUp: SetUp) => void;
  /** Gives back the part of the text that is not yet a card. */
  onType: (text: string) => string;
}

/** The chosen pile: its cards in a row, and the field that adds to them. */
export function PileEntry({ setUp, field, onChange, onType }: PileEntryProps) {
  const { ruleset, chosen, piles, isMidGame } = setUp;
  const { traits, covers } = ruleset;
  const isColumn = chosen < ruleset.piles.tableau.length && !covers;
  const cards = cardsEntered(setUp);

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    const action = { Enter: nextPile, Backspace: takeBackLast }[event.key];
    if (!action || event.currentTarget.value !== '') return;
    event.preventDefault();
    onChange(action(setUp));
  }

  return (
    <>
      <div class="bring-row">
        <Select
          label={t('set-up-pile')}
          choices={piles.map((_, pile) => ({
            value: pile,
            label: t('set-up-pile-name', { pile: nameOfPile(ruleset, pile) }),
          }))}
          value={chosen}
          onChange={(pile) => onChange({ ...setUp, chosen: pile })}
        />
        <input
          ref={field}
          class="input card-field"
          spellcheck={false}
          autocomplete="off"
          placeholder={t('set-up-type-here')}
          aria-label={t('set-up-cards')}
          aria-description={t('set-up-keys')}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget }) => (currentTarget.value = onType(currentTarget.value))}
        />
        {isMidGame && isColumn && traits.dealsFaceDown && (
          <Select
            label={t('set-up-face-down-label')}
            choices={Array.from({ length: Math.max(1, cards.length) }, (_, count) => ({
              value: count,
              label: t('set-up-face-down', { count }),
            }))}
            value={faceDownIn(setUp, chosen)}
            onChange={(count) =>
              onChange({ ...setUp, faceDown: setUp.faceDown.with(chosen, count) })
            }
          />
        )}
      </div>
      <div class="pile-cards" role="group" aria-label={t('set-up-pile-cards')}>
        {cards.map((face, index) => (
          <CardChip key={index} face={face} onPick={() => onChange(takeBack(setUp, index))} />
        ))}
        {cards.length === 0 && ruleset.capacities[chosen] > 1 && (
          <span class="soft">{t('set-up-order', { role: ruleset.piles.roles[chosen] })}</span>
        )}
      </div>
    </>
  );
}
