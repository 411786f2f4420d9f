import { ArrowLeft } from 'lucide-preact';
import { gameName } from '#shared/games/words';
import { Button } from '../../components/button';
import { games } from '../../state/games';
import { view } from '../../state/table';
import { t } from '../../text/words';
import { playGame } from '../play-game';

/** Goes back to the ordinary game that a challenge was opened from. */
export function LeaveDaily() {
  const { leftGame } = view.value;
  const game = leftGame && games.value.find(leftGame);
  if (!game) return null;
  return (
    <Button tone="quiet" icon={ArrowLeft} onClick={() => playGame(game)}>
      {t('daily-back-to-game', { game: gameName(game) })}
    </Button>
  );
}
