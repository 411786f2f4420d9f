import type { Game } from '#shared/games/game';
import {
  LENGTHS,
  lengthOf,
  LONG_FROM,
  ODDS,
  oddsOf,
  SHORT_UNDER,
  type Length,
  type Odds,
} from '#shared/survey/expectation';
import { DECIDERS, type Decider } from '#shared/survey/good-play';
import { Select } from '../../components/select';
import { t } from '../../text/words';
import { knownExpectation } from '../known-share';

export interface Filter {
  odds?: Odds;
  length?: Length;
  decider?: Decider;
  /** 3 stands for three or more. */
  decks?: 1 | 2 | 3;
}

export function passes(game: Game, { odds, length, decider, decks }: Filter): boolean {
  if (decks && Math.min(game.rules.decks, 3) !== decks) return false;
  if (!odds && !length && !decider) return true;
  const expectation = knownExpectation(game);
  return (
    expectation !== undefined &&
    (!odds || oddsOf(expectation) === odds) &&
    (!length || lengthOf(expectation) === length) &&
    (!decider || expectation.decider === decider)
  );
}

const deckChoices = () =>
  [
    { value: undefined, label: t('gallery-decks-any') },
    { value: 1, label: t('gallery-decks-exactly', { count: 1 }) },
    { value: 2, label: t('gallery-decks-exactly', { count: 2 }) },
    { value: 3, label: t('gallery-decks-at-least', { count: 3 }) },
  ] as const;

const oddsChoices = () =>
  [undefined, ...ODDS].map((value) => ({
    value,
    label: t('gallery-odds-choice', { band: value ?? 'any' }),
  }));

const lengthChoices = () =>
  [undefined, ...LENGTHS].map((value) => ({
    value,
    label: t('gallery-length-choice', { length: value ?? 'any' }),
  }));

const deciderChoices = () =>
  [undefined, ...DECIDERS].map((value) => ({
    value,
    label: value ? t('good-play-decider', { decider: value }) : t('gallery-decider-any'),
  }));

export function Filters({ value, onChange }: { value: Filter; onChange: (value: Filter) => void }) {
  return (
    <div class="gallery-filters">
      <Select
        label={t('gallery-odds')}
        title={t('gallery-odds-help')}
        choices={oddsChoices()}
        value={value.odds}
        onChange={(odds) => onChange({ ...value, odds })}
      />
      <Select
        label={t('gallery-length')}
        title={t('gallery-length-help', { short: SHORT_UNDER, long: LONG_FROM })}
        choices={lengthChoices()}
        value={value.length}
        onChange={(length) => onChange({ ...value, length })}
      />
      <Select
        label={t('gallery-decider')}
        choices={deciderChoices()}
        value={value.decider}
        onChange={(decider) => onChange({ ...value, decider })}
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
