import type { Game } from '#shared/games/game';
import { offersChoices } from '#shared/play/choices';
import { winShareOf } from '#shared/survey/win-share';
import { t, worded } from '../../text/words';
import { winShareAccount, winShareLabel } from '../win-share-words';

/** The survey plays a game's own rules, whatever house rules the page is showing. */
export function WinShareSection({ game, hasHouseRules }: { game: Game; hasHouseRules: boolean }) {
  const share = winShareOf(game.id);
  if (!share) return null;
  return (
    <section class="win-share">
      <h3 class="eyebrow">{t('rules-screen-winnable', { hasHouseRules })}</h3>
      <b>{worded(winShareLabel(share))}</b>
      <div class="win-share-bar" aria-hidden="true">
        {(['won', 'undecided', 'lost'] as const).map((part) => (
          <span key={part} class={part} style={{ flexGrow: share[part] }} />
        ))}
      </div>
      <p class="soft">{worded(winShareAccount(share, offersChoices(game.rules)))}</p>
    </section>
  );
}
