import { FolderOpen } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BroughtDeal } from '#shared/boards/brought-deal';
import { MAX_BOARD_SIZE } from '#shared/boards/limits';
import { faceOf, isFaceDown } from '#shared/cards/card';
import { withHouseRules } from '#shared/games/house-rules';
import { gameOf as ownGameOf } from '#shared/games/own/own-game';
import { gameName, variantName } from '#shared/games/words';
import { unwrap } from '#shared/result';
import { readDeal } from '#shared/rules/deal-cards';
import { openingPosition } from '#shared/rules/opening';
import { playLine } from '#shared/rules/read-move';
import { compile } from '#shared/rules/ruleset';
import { pickFile } from '../../bridge/files';
import { Button } from '../../components/button';
import { Field } from '../../components/field';
import { Select } from '../../components/select';
import { games } from '../../state/games';
import { t, worded } from '../../text/words';
import { TableSketch } from './table-sketch';
import type { PastedBoard } from './use-pasted-board';

/** One that is not here yet has come with its name and rules. */
const gameOf = ({ game: id, name, rules }: BroughtDeal) =>
  games.value.find(id) ??
  ownGameOf({ id, name: name!, rules: rules!, family: 'Other', state: 'shelved' });

export function PastePane({ board }: { board: PastedBoard }) {
  const { text, error, deal } = board;
  const field = useRef<HTMLTextAreaElement>(null);
  // After the dialog has opened, and never away from the tabs while the arrows move along them.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches(':focus-visible[role="tab"]')) field.current!.focus();
  }, []);

  async function open() {
    const file = await pickFile('');
    if (file) await board.take(file);
  }

  return (
    <div class="bring-panes paste-pane">
      <div class="bring-column">
        <textarea
          ref={field}
          class="input board-text"
          value={text}
          wrap="off"
          spellcheck={false}
          autofocus
          placeholder={t('bring-paste-here')}
          aria-label={t('bring-board')}
          aria-invalid={error !== undefined}
          onInput={(event) =>
            board.write(event.currentTarget.value, event.inputType !== 'insertFromPaste')
          }
        />
        <Button icon={FolderOpen} onClick={open}>
          {t('bring-open-file')}
        </Button>
      </div>
      <div class="bring-column">
        {error && (
          <p class="bring-fault" role="alert">
            {worded(error)}
          </p>
        )}
        {deal ? <Reading board={board} deal={deal} /> : <Forms />}
      </div>
    </div>
  );
}

const Forms = () => (
  <div class="bring-forms soft">
    <p>{t('bring-forms')}</p>
    <p>{t('bring-by-hand')}</p>
    <pre translate={false}>{EXAMPLE}</pre>
    <p>{t('bring-limit', { kilobytes: MAX_BOARD_SIZE / 1000 })}</p>
  </div>
);

const EXAMPLE = 'Foundations: H-J C-K D-T S-J\nFreecells: KD - - -\n: KS QH JD\n: KH QS\n: QD';

function Reading({ board, deal }: { board: PastedBoard; deal: BroughtDeal }) {
  const game = gameOf(deal);
  const ruleset = compile(withHouseRules(game, deal.houseRules));
  const position = openingPosition(ruleset, unwrap(readDeal(ruleset, deal.cards)));
  playLine(position, deal.moves);
  const piles = ruleset.piles.names.map((_, pile) =>
    position.cards(pile).map((card) => ({ face: isFaceDown(card) ? null : faceOf(card) })),
  );
  const summary = t('bring-reads-as', {
    variant: variantName(game, deal.houseRules),
    isMidGame: deal.cards.midGame === true || deal.moves.length > 0,
  });
  const choices = board.deals.map((each) => ({
    value: each.game,
    label: worded(gameName(gameOf(each))),
  }));
  return (
    <>
      <TableSketch ruleset={ruleset} piles={piles} label={summary} />
      <p role="status">{summary}</p>
      {choices.length > 1 && (
        <Field label={t('bring-which-game')} help={t('bring-games-fit', { count: choices.length })}>
          <Select
            label={t('bring-which-game')}
            choices={choices}
            value={deal.game}
            onChange={board.chooseGame}
          />
        </Field>
      )}
    </>
  );
}
