import './variant-switch.css';
import { houseRulesName } from '#shared/games/words';
import { siblingSetOf, type SiblingSet } from '#shared/games/siblings';
import { isOnTable, playGame } from '../screens/play-game';
import { currentGame, view } from '../state/table';
import { formatCounter } from '../text/format';
import { t, worded } from '../text/words';

/** A challenge, a brought deal or a game under house rules is none of the variants. */
export function variantsOnOffer(): SiblingSet | undefined {
  const game = currentGame.value;
  const isOrdinary = isOnTable(game) && !houseRulesName(view.value.houseRules);
  return isOrdinary ? siblingSetOf(game.id) : undefined;
}

/** The game's closest variants, one click apart. */
export function VariantSwitch() {
  const set = variantsOnOffer();
  if (!set) return null;
  return (
    <div class="variant-switch" role="group" aria-label={t('new-menu-variant')}>
      {set.counts && <span aria-hidden="true">{worded(set.counts)}</span>}
      {set.siblings.map((each) => (
        <button
          key={each.id}
          type="button"
          aria-label={worded(each.label)}
          aria-pressed={each.id === view.value.game}
          onClick={() => each.id !== view.value.game && playGame(each)}
        >
          {each.count ? formatCounter(each.count) : worded(each.label)}
        </button>
      ))}
    </div>
  );
}
