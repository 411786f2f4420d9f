import { useMemo } from 'preact/hooks';
import type { Game } from '#shared/games/game';
import { gameName } from '#shared/games/words';
import { OpeningPicture } from '../../components/picture';
import { PileLabels } from '../../components/pile-labels';
import { groupsInOpening } from '../../state/pictures';
import { settings } from '../../state/settings';
import { t } from '../../text/words';

/** Only its shape matters, which is that of `.rules-picture`. */
const SIZE = { width: 800, height: 500 };

export function LabelledPicture({ game }: { game: Game }) {
  const look = settings.value;
  const groups = useMemo(() => groupsInOpening(SIZE, game, look), [game.rules, look]);
  return (
    <div class="labelled-picture">
      <OpeningPicture
        class="rules-picture"
        game={game}
        label={t('rules-screen-picture', { game: gameName(game) })}
      />
      <PileLabels size={SIZE} groups={groups} />
    </div>
  );
}
