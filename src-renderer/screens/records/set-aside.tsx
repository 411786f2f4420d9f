import { Trash2 } from 'lucide-preact';
import { useId, useState } from 'preact/hooks';
import type { SetAsideGame } from '#shared/bridge/table';
import { variantKey } from '#shared/games/house-rules';
import { bridge } from '../../bridge/client';
import { Button, IconButton } from '../../components/button';
import { Confirm } from '../../components/confirm';
import { reportFailure } from '../../state/notices';
import { returnToTable } from '../../state/screens';
import { settings } from '../../state/settings';
import { act } from '../../state/table';
import { useAnswer } from '../../state/use-answer';
import { formatFacts, formatTime } from '../../text/format';
import { t } from '../../text/words';
import { dealName } from './deal-name';
import { nameOfVariant } from './variant-name';

const nameOf = ({ game, houseRules }: SetAsideGame) => nameOfVariant(variantKey(game, houseRules));

function takeUp({ key }: SetAsideGame): void {
  void act(bridge.call('takeUpGame', { key }));
  returnToTable();
}

/** Games that came in beside one in progress. They are listed again whenever `after` changes. */
export function SetAsideGames({ after }: { after: unknown }) {
  const titleId = useId();
  const [doomed, setDoomed] = useState<SetAsideGame>();
  const waiting = useAnswer(() => bridge.call('setAsideGames'), [after, doomed]) ?? [];

  async function answer(confirmed: boolean, { key }: SetAsideGame) {
    const discarded = confirmed && (await bridge.call('discardGame', { key }));
    if (discarded && !discarded.ok) reportFailure('screen', discarded);
    setDoomed(undefined);
  }

  if (waiting.length === 0) return null;
  return (
    <section class="set-aside" aria-labelledby={titleId}>
      <h3 id={titleId} class="field-label">
        {t('set-aside-title')}
      </h3>
      <p class="field-help">{t('set-aside-help')}</p>
      <ul>
        {waiting.map((game) => (
          <Row key={game.key} game={game} onDiscard={() => setDoomed(game)} />
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={t('set-aside-discard-title', { variant: nameOf(doomed) })}
          action={t('set-aside-discard')}
          onAnswer={(confirmed) => answer(confirmed, doomed)}
        >
          <p>{t('set-aside-discard-warning')}</p>
        </Confirm>
      )}
    </section>
  );
}

function Row({ game, onDiscard }: { game: SetAsideGame; onDiscard: () => void }) {
  const id = useId();
  const facts = formatFacts(
    dealName(game),
    t('set-aside-moves', { count: game.moveCount }),
    settings.value.showClock && formatTime(game.elapsedMs),
  );
  return (
    <li>
      <div id={id}>
        {nameOf(game)}
        <p class="field-help">{facts}</p>
      </div>
      <IconButton
        icon={Trash2}
        label={t('set-aside-discard')}
        aria-describedby={id}
        onClick={onDiscard}
      />
      <Button aria-describedby={id} onClick={() => takeUp(game)}>
        {t('set-aside-play')}
      </Button>
    </li>
  );
}
