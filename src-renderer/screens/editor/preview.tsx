import '../rules/rules.css';
import { useMemo } from 'preact/hooks';
import type { Game } from '#shared/games/game';
import { twinOf } from '#shared/games/own/same-rules';
import { gameName } from '#shared/games/words';
import type { Fault } from '#shared/rules/faults';
import { games } from '../../state/games';
import { t, words } from '../../text/words';
import { RulesPage } from '../rules/rules-page';
import { explain, mention } from './words';

interface PreviewProps {
  /** Under the last rules that made sense. */
  game: Game;
  /** The id of the player's own game that is being edited. */
  edited?: string;
  faults: readonly Fault[];
  onShow: (fault: Fault) => void;
}

const MOST_FAULTS_LISTED = 3;

/** What the answers make: the game's picture and rules page, or what stands in their way. */
export function Preview({ game, edited, faults, onShow }: PreviewProps) {
  const page = useMemo(() => <RulesPage game={game} houseRules={{}} />, [game, words.value]);
  const twin = twinOf(
    games.value.list().filter(({ id }) => id !== edited),
    game.rules,
  );
  return (
    <section class="editor-preview" aria-label={t('editor-preview')} tabIndex={0}>
      {faults.length > 0 && (
        <div class="editor-faults">
          <b>{t('editor-faults')}</b>
          {faults.slice(0, MOST_FAULTS_LISTED).map((fault, at) => (
            <button key={at} type="button" onClick={() => onShow(fault)}>
              {t('editor-fault', { rule: mention(fault.field), problem: explain(fault) })}
            </button>
          ))}
        </div>
      )}
      <div role="status">
        {faults.length === 0 && twin && (
          <p class="rules-house">
            {t('editor-twin', { game: gameName(twin.game), isExact: twin.isExact })}
          </p>
        )}
      </div>
      <div class="rules-page" inert={faults.length > 0}>
        {page}
      </div>
    </section>
  );
}
