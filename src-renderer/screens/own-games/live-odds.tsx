import type { Game } from '#shared/games/game';
import { t, worded } from '../../text/words';
import { winShareLabel } from '../win-share-words';
import { useSurvey } from './use-survey';

/** For the tile of a game that was saved, or sent, before the solver had tried all its deals. */
export function LiveOdds({ game }: { game: Game }) {
  const survey = useSurvey(game);
  if (!survey) return <>{t('own-game-survey-starting')}</>;
  return survey.ok ? <>{worded(winShareLabel(survey.value.share))}</> : null;
}
