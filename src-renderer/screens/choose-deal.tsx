import { useId, useRef, useState } from 'preact/hooks';
import { CATALOGUE } from '#shared/games/catalogue';
import { variantKey } from '#shared/games/house-rules';
import { readDealCode, type NamedDeal } from '#shared/records/deal-code';
import { succeed } from '#shared/result';
import { Button } from '../components/button';
import { CopyButton } from '../components/copy-button';
import { Dialog } from '../components/dialog';
import { Field } from '../components/field';
import { codeOnTable } from '../commands/deal-code';
import { closeScreen } from '../state/screens';
import { currentGame, view } from '../state/table';
import { isMeantAsCode, parseDealNumber } from './deal-number';
import { worded } from '../text/words';
import { HouseRuleFields } from './house-rule-fields';
import { dealGame } from './play-game';
import { variantName } from './records/variant-name';

export function ChooseDealScreen() {
  const game = currentGame.value;
  const formId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();
  const [coded, setCoded] = useState<NamedDeal>();
  const [houseRules, setHouseRules] = useState(view.value.houseRules);

  function dealNamed(text: string) {
    if (isMeantAsCode(text)) return readDealCode(CATALOGUE, text);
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
    const code = readDealCode(CATALOGUE, input.current!.value);
    setCoded(code.ok ? code.value : undefined);
    setError(undefined);
  }

  const footer = (
    <>
      <Button onClick={closeScreen}>Cancel</Button>
      <Button tone="primary" type="submit" form={formId}>
        Deal
      </Button>
    </>
  );
  const numberHelp = game.rules.microsoftDeals
    ? 'The numbers are those of Microsoft FreeCell.'
    : 'A number always gives the same cards.';
  const help = coded
    ? `${variantName(variantKey(coded.game.id, coded.houseRules))}, deal ${coded.deal}.`
    : numberHelp;
  return (
    <Dialog
      title={`Deal ${(coded?.game ?? game).name}`}
      size="small"
      class="form-dialog"
      footer={footer}
    >
      <form id={formId} onSubmit={deal}>
        <Field label="Deal number or code" help={help} error={error}>
          <input
            ref={input}
            class="input"
            size={15}
            spellcheck={false}
            autocomplete="off"
            autofocus
            placeholder="Random"
            aria-label="Deal number or code"
            aria-invalid={error !== undefined}
            onInput={onInput}
          />
        </Field>
        {!coded && <HouseRuleFields game={game} value={houseRules} onChange={setHouseRules} />}
        <Field label="The deal on the table" help={codeOnTable()}>
          <CopyButton label="Copy Code" text={codeOnTable()} />
        </Field>
      </form>
    </Dialog>
  );
}
