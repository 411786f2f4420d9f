import type { Game } from '#shared/games/game';
import {
  checkHouseRules,
  DRAW_CHOICES,
  hasHouseRules,
  offersDraw,
  offersHouseRules,
  PASS_CHOICES,
  usualRules,
  type HouseRules,
} from '#shared/games/house-rules';
import { unwrap } from '#shared/result';
import { Field } from '../components/field';
import { Segmented, type Choice } from '../components/segmented';
import { t } from '../text/words';

interface HouseRuleFieldsProps {
  game: Game;
  value: HouseRules;
  onChange: (value: HouseRules) => void;
}

/** The game's own value stands for no house rule, and is offered even if it is an unusual one. */
function choicesOf<Value, Own>(
  usual: readonly Value[],
  own: Own,
  labelOf: (value: Value | Own) => string,
): Choice<Value | undefined>[] {
  const isOwn = (value: unknown) => value === own;
  const choices = usual.map((value) => ({
    value: isOwn(value) ? undefined : value,
    label: labelOf(value),
  }));
  return usual.some(isOwn) ? choices : [...choices, { value: undefined, label: labelOf(own) }];
}

/** Some games draw fewer at each pass, as in "3-2-1". */
const drawLabel = (draw: number | readonly number[]) => [draw].flat().join('-');
const passesLabel = (passes: number | 'unlimited') => t('choose-deal-passes-choice', { passes });

export function HouseRuleFields({ game, value, onChange }: HouseRuleFieldsProps) {
  if (!offersHouseRules(game)) return null;
  const own = usualRules(game);
  const change = (changes: HouseRules) =>
    onChange(unwrap(checkHouseRules(game, { ...value, ...changes })));
  return (
    <>
      {offersDraw(game) && (
        <Field
          label={t('choose-deal-draw')}
          help={t('choose-deal-draw-usual', { usual: drawLabel(own.draw) })}
        >
          <Segmented
            label={t('choose-deal-draw')}
            choices={choicesOf(DRAW_CHOICES, own.draw, drawLabel)}
            value={value.draw}
            onChange={(draw) => change({ draw })}
          />
        </Field>
      )}
      <Field
        label={t('choose-deal-passes')}
        help={t('choose-deal-passes-usual', { passes: own.passes })}
      >
        <Segmented
          label={t('choose-deal-passes')}
          choices={choicesOf(PASS_CHOICES, own.passes, passesLabel)}
          value={value.passes}
          onChange={(passes) => change({ passes })}
        />
      </Field>
      <p class="note" aria-live="polite">
        {t('choose-deal-rules-note', { changed: hasHouseRules(value) })}
      </p>
    </>
  );
}
