import { useId, useRef, useState } from 'preact/hooks';
import { isBrought } from '#shared/games/deal-numbers';
import { hasMicrosoftDeals } from '#shared/games/game';
import { hasHouseRules, type HouseRules } from '#shared/games/house-rules';
import { gameName, variantName } from '#shared/games/words';
import { readDealCode, type NamedDeal } from '#shared/records/deal-code';
import { succeed, type Result } from '#shared/result';
import { bridge } from '../bridge/client';
import { codeOnTable } from '../commands/deal-code';
import { Button } from '../components/button';
import { CopyButton } from '../components/copy-button';
import { Dialog } from '../components/dialog';
import { Field } from '../components/field';
import { games } from '../state/games';
import { closeScreen } from '../state/screens';
import { currentGame, view } from '../state/table';
import { useAnswer } from '../state/use-answer';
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
  const [chosen, setChosen] = useState<HouseRules>();
  // Those on the table may be a daily's, or borrowed from a code.
  const own = useAnswer(() => bridge.call('gameState', { game: game.id }), [game])?.ownHouseRules;

  function dealFrom(text: string): Result<unknown> {
    if (isMeantAsCode(text)) {
      const code = readDealCode(games.value, text);
      if (!code.ok) return code;
      const { houseRules, deal } = code.value;
      return succeed(dealGame(code.value.game, { houseRules, deal, thisDealOnly: true }));
    }
    const number = parseDealNumber(text, game);
    return number.ok ? succeed(dealGame(game, { houseRules: chosen, deal: number.value })) : number;
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    const dealt = dealFrom(input.current!.value);
    if (dealt.ok) return;
    setError(worded(dealt.error));
    input.current!.select();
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
        deal: String(coded.deal),
      })
    : t('choose-deal-numbers', { microsoft: hasMicrosoftDeals(game) });
  return (
    <Dialog
      title={t('choose-deal-title', { game: gameName(coded?.game ?? game) })}
      size="small"
      class="form-dialog"
      footer={footer}
    >
      <form id={formId} onSubmit={onSubmit}>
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
        {!coded && (
          <HouseRuleFields
            game={game}
            value={chosen ?? own ?? view.value.houseRules}
            onChange={setChosen}
          />
        )}
        {coded && hasHouseRules(coded.houseRules) && (
          <p class="note">{t('choose-deal-borrowed-rules')}</p>
        )}
        {!isBrought(view.value) && (
          <Field label={t('choose-deal-on-table')} help={codeOnTable()}>
            <CopyButton label={t('choose-deal-copy')} text={codeOnTable()} />
          </Field>
        )}
      </form>
    </Dialog>
  );
}
