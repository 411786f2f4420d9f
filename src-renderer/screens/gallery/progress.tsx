import { Check } from 'lucide-preact';
import type { Game } from '#shared/games/game';
import { Meter } from '../../components/meter';
import { settings } from '../../state/settings';
import { t } from '../../text/words';
import { isWon, standings } from './standings';

/** How many of these games have been won. */
export function Progress({ games }: { games: readonly Game[] }) {
  const [done, goal] = [games.filter(isWon).length, games.length];
  return (
    <span class="gallery-progress">
      {t('gallery-progress', { done, goal })}
      <Meter done={done} goal={goal} />
    </span>
  );
}

/** The same, to fit a shelf's tab. */
export function TabProgress({ games }: { games: readonly Game[] }) {
  const counts = { done: games.filter(isWon).length, goal: games.length };
  return (
    <span class="tab-progress" role="img" aria-label={t('gallery-progress', counts)}>
      {t('gallery-progress-short', counts)}
      <Meter {...counts} />
    </span>
  );
}

/** The words of a game's mark, if it has one. */
export function wonLabel({ id }: Game): string | undefined {
  const { won, lesserWin } = standings.value[id] ?? {};
  if (won) return t('gallery-tile-won', { count: settings.value.showStatistics ? won : 1 });
  return lesserWin ? t('gallery-tile-lesser-win', { why: lesserWin }) : undefined;
}

export function WonMark({ game }: { game: Game }) {
  const label = wonLabel(game);
  if (!label) return null;
  if (!isWon(game)) return <div class="tile-badge lesser">{label}</div>;
  return (
    <div class="tile-badge won">
      <Check size={12} />
      {label}
    </div>
  );
}
