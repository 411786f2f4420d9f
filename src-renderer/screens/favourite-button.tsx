import { Star } from 'lucide-preact';
import type { Game } from '#shared/games/game';
import { gameName } from '#shared/games/words';
import { IconButton } from '../components/button';
import { isFavourite, toggleFavourite } from '../state/library';
import { t } from '../text/words';

export function FavouriteButton({ game, tabIndex }: { game: Game; tabIndex?: number }) {
  return (
    <IconButton
      class="favourite"
      icon={Star}
      label={t('gallery-favourite', { game: gameName(game) })}
      title={t('gallery-favourite-help', { isFavourite: isFavourite(game.id) })}
      aria-pressed={isFavourite(game.id)}
      tabIndex={tabIndex}
      onClick={() => void toggleFavourite(game.id)}
    />
  );
}
