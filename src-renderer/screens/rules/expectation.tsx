import type { Game } from '#shared/games/game';
import { formatFacts } from '../../text/format';
import { t, worded } from '../../text/words';
import { characterOf, goodPlayAccount, goodPlayLabel } from '../expectation-words';
import { knownExpectation } from '../known-share';

export function ExpectationSection(props: { game: Game; hasHouseRules: boolean }) {
  const { game, hasHouseRules } = props;
  const expectation = knownExpectation(game);
  if (!expectation) return null;
  return (
    <section class="win-share">
      <h3 class="eyebrow">{t('good-play-heading', { hasHouseRules })}</h3>
      <b>{worded(goodPlayLabel(expectation))}</b>
      <p>{formatFacts(...characterOf(expectation).map(worded))}</p>
      <p class="soft">{worded(goodPlayAccount(expectation))}</p>
    </section>
  );
}
