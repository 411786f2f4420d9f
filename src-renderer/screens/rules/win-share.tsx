import type { Game } from '#shared/games/game';
import { offersChoices } from '#shared/play/choices';
import { dealsIn, type WinShare } from '#shared/survey/win-share';
import { Meter } from '../../components/meter';
import { t, worded } from '../../text/words';
import { knownShare } from '../known-share';
import { useSurvey } from '../own-games/use-survey';
import { winShareAccount, winShareLabel } from '../win-share-words';

/** The survey plays a game's own rules, whatever house rules the page is showing. */
export function WinShareSection({ game, hasHouseRules }: { game: Game; hasHouseRules: boolean }) {
  const share = knownShare(game);
  if (!share && !game.own) return null;
  return (
    <section class="win-share">
      <h3 class="eyebrow">{t('rules-screen-winnable', { hasHouseRules })}</h3>
      {share ? <Share game={game} share={share} /> : <LiveShare game={game} />}
    </section>
  );
}

function Share({ game, share }: { game: Game; share: WinShare }) {
  return (
    <>
      <b>{worded(winShareLabel(share))}</b>
      <div class="win-share-bar" aria-hidden="true">
        {(['won', 'undecided', 'lost'] as const).map((part) => (
          <span key={part} class={part} style={{ flexGrow: share[part] }} />
        ))}
      </div>
      <p class="soft">{worded(winShareAccount(share, offersChoices(game.rules)))}</p>
    </>
  );
}

function LiveShare({ game }: { game: Game }) {
  const answer = useSurvey(game);
  if (answer && !answer.ok) return <p class="soft">{answer.error}</p>;
  const survey = answer?.value;
  const tried = survey ? dealsIn(survey.share) : 0;
  if (survey && tried >= survey.deals) return <Share game={game} share={survey.share} />;
  return (
    <div class="win-share-progress">
      <b>{survey ? worded(winShareLabel(survey.share)) : t('own-game-survey-starting')}</b>
      <Meter done={tried} goal={survey?.deals ?? 1} />
      <p class="soft">{survey && t('own-game-survey-progress', { tried, deals: survey.deals })}</p>
    </div>
  );
}
