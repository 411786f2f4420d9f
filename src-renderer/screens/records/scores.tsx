// Scores as the statistics and Past Games show them.
import type { GameRecord } from '#shared/records/game-record';
import { gainOf, isForStakes } from '#shared/records/standing';
import type { Tally } from '#shared/records/tally';
import { isBanked } from '#shared/records/variant';
import { bestOnShow, scoreOnShow } from '../../state/score';
import { formatScore } from '../../text/score';
import { t } from '../../text/words';

export function bestScore(tally: Tally): string | undefined {
  const kind = tally.bestScoreKind;
  if (kind === null) return undefined;
  const best = bestOnShow(tally, kind);
  return best === null ? undefined : formatScore(kind, best);
}

export function ScoreCell({ game }: { game: GameRecord }) {
  const kind = isForStakes(game) ? 'money' : game.scoreKind;
  const isLeftOut = kind === 'money' && (!isBanked(game) || gainOf(game) !== game.score);
  return (
    <td>
      {formatScore(kind ?? 'points', scoreOnShow(game, game.won))}
      {kind === null && <small title={t('history-old-score-tip')}>{t('history-old-score')}</small>}
      {isLeftOut && <small title={t('history-not-banked-tip')}>{t('history-not-banked')}</small>}
    </td>
  );
}
