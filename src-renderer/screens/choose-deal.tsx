import { useId, useRef, useState } from 'preact/hooks';
import { gameName, variantName } from '#shared/games/words';
import { readDealCode, type NamedDeal } from '#shared/records/deal-code';
import { succeed } from '#shared/result';
import { codeOnTable } from '../commands/deal-code';
import { Button } from '../components/button';
import { CopyButton } from '../components/copy-button';
import { Dialog } from '../components/dialog';
import { Field } from '../components/field';
import { games } from '../state/games';
import { closeScreen } from '../state/screens';
import { currentGame, view } from '../state/table';
import { t, worded } from '../text/words';
import { isMeantAsCode, parseDealNumber } from './deal-number';
import { HouseRuleFields } from './house-rule-fields';
import { dealGame } from './play-game';

export function ChooseDealScreen() {
  const game = currentGame.value;
  const formId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();
  const [coded, setCoded] = useState<NamedDeal>();
  const [houseRules, setHouseRules] = useState(view.value.houseRules);

  function dealNamed(text: string) {
    if (isMeantAsCode(text)) return readDealCode(games.value, text);
    const number = parseDealNumber(text);
    return number.ok ? succeed({ game, houseRules, deal: number.value }) : number;
  }

  function deal(event: Event) {
    event.preventDefault();
    const named = dealNamed(input.current!.value);
    if (!named.ok) {
      setError(worded(named.error));
      return input.current!.select();
    }
    void dealGame(named.value.game, named.value.houseRules, named.value.deal);
  }

  function onInput() {
    const code = readDealCode(games.value, input.current!.value);
    setCoded(code.ok ? code.value : undefined);
    setError(undefined);
  }

  const footer = (
    <>
      <Button onClick={closeScreen}>{t('button-cancel')}</Button>
      <Button tone="primary" type="submit" form={formId}>
        {t('choose-deal-confirm')}
      </Button>
    </>
  );
  const help = coded
    ? t('choose-deal-coded', {
        variant: variantName(coded.game, coded.houseRules),
        deal: coded.deal,
      })
    : t('choose-deal-numbers', { microsoft: Boolean(game.rules.microsoftDeals) });
  return (
    <Dialog
      title={t('choose-deal-title', { game: gameName(coded?.game ?? game) })}
      size="small"
      class="form-dialog"
      footer={footer}
    >
      <form id={formId} onSubmit={deal}>
        <Field label={t('choose-deal-field')} help={help} error={error}>
          <input
            ref={input}
            class="input"
            size={15}
            spellcheck={false}
            autocomplete="off"
            autofocus
            placeholder={t('choose-deal-random')}
            aria-label={t('choose-deal-field')}
            aria-invalid={error !== undefined}
            onInput={onInput}
          />
        </Field>
        {!coded && <HouseRuleFields game={game} value={houseRules} onChange={setHouseRules} />}
        <Field label={t('choose-deal-on-table')} help={codeOnTable()}>
          <CopyButton label={t('choose-deal-copy')} text={codeOnTable()} />
        </Field>
      </form>
    </Dialog>
  );
}
