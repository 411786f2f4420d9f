import './rules.css';
import { X } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { rulesOf } from '#shared/describe/describe';
import { gameName } from '#shared/games/words';
import { CommandButton } from '../../commands/command-button';
import { IconButton } from '../../components/button';
import { currentGame, table, view } from '../../state/table';
import { rulesBeside } from '../../state/teaching';
import { t, words } from '../../text/words';
import { LabelledPicture } from './labelled-picture';
import { RulesText } from './rules-page';

function close(): void {
  rulesBeside.value = false;
  table.peek()?.focus();
}

/** The rules of whatever is on the table, to be read during play. */
export function RulesBeside() {
  const game = currentGame.value;
  const { houseRules } = view.value;
  const page = useMemo(
    () => (
      <>
        <LabelledPicture game={game} />
        <RulesText {...rulesOf(game, houseRules, words.value)} houseRules={houseRules} />
        <CommandButton name="lesson" />
      </>
    ),
    [game, houseRules.draw, houseRules.passes, words.value],
  );
  const title = t('rules-beside-title', { game: gameName(game) });
  return (
    // A click leaves the keyboard with the table.
    <aside class="rules-beside" aria-label={title} onMouseDown={(event) => event.preventDefault()}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label={t('rules-beside-close')} onClick={close} />
      </header>
      <div key={game.id} class="rules-beside-page" tabIndex={0}>
        {page}
      </div>
    </aside>
  );
}
