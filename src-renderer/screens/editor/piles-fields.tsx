import { stairs } from '#shared/games/shorthand';
import { MOST } from '#shared/rules/limits';
import type { PileDeal } from '#shared/rules/vocabulary';
import { Field } from '../../components/field';
import { Select } from '../../components/select';
import { formatCounter } from '../../text/format';
import { t } from '../../text/words';
import { NumberInput } from './number-input';
import { FACINGS, facingOf, heightsOf, withCount, withHeights, type Facing } from './piles';
import type { Question } from './questions';
import { span } from './schema';

interface PilesProps {
  question: Question & { kind: 'piles' };
  error?: string;
  hasShape?: boolean;
  onChange: (piles: PileDeal[]) => void;
}

const MOST_ALIKE = 13;

/** One field of the rules, put as three questions: how many piles, how tall, and which way up. */
export function PilesFields({ question, error, hasShape, onChange }: PilesProps) {
  const piles = question.answer as PileDeal[];
  const part = question.path === 'tableau.piles' ? 'tableau' : 'reserve';
  const heights = heightsOf(piles);
  const facing = facingOf(piles);
  const rising = stairs(piles.length);
  const patterns = [
    { value: rising, label: t('editor-heights-rising') },
    { value: rising.toReversed(), label: t('editor-heights-falling') },
    ...span(0, MOST_ALIKE).map((count) => ({
      value: piles.map(() => count),
      label: t('editor-heights-alike', { count }),
    })),
  ];
  const pattern = patterns.findLast(({ value }) => value.join() === heights.join());
  const facings = (Object.keys(FACINGS) as Facing[]).map((value) => ({
    value,
    label: t('editor-facing', { facing: value }),
  }));
  // A shape has a card to each of its places, which leaves nothing to ask.
  const isSettled = hasShape && !error && heights.every((height) => height === 1);
  const sizes = (
    <>
      <Field label={t('editor-pile-count', { part })}>
        <Select
          label={t('editor-pile-count', { part })}
          choices={stairs(question.most).map((value) => ({ value, label: formatCounter(value) }))}
          value={piles.length}
          onChange={(count) => onChange(withCount(piles, count))}
        />
      </Field>
      <Field label={t('editor-heights', { part })} error={error}>
        <Select
          label={t('editor-heights', { part })}
          choices={
            pattern ? patterns : [{ value: heights, label: t('editor-heights-own') }, ...patterns]
          }
          value={pattern?.value ?? heights}
          onChange={(chosen) => onChange(withHeights(piles, chosen))}
        />
      </Field>
      <div class="question-heights">
        {heights.map((height, at) => (
          <NumberInput
            key={at}
            label={t('editor-height', { part, number: at + 1 })}
            value={height}
            least={0}
            most={MOST.dealtToPile}
            isRequired
            onChange={(typed) => onChange(withHeights(piles, heights.with(at, typed!)))}
          />
        ))}
      </div>
    </>
  );
  return (
    <>
      {!isSettled && sizes}
      <Field label={t('editor-faces', { part })}>
        <Select<Facing | undefined>
          label={t('editor-faces', { part })}
          choices={
            facing ? facings : [{ value: undefined, label: t('editor-facing-own') }, ...facings]
          }
          value={facing}
          onChange={(chosen) => chosen && onChange(FACINGS[chosen](heights))}
        />
      </Field>
    </>
  );
}
