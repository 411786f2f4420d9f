import { Signpost } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { suggestions, type Suggestion } from '#shared/collection/suggestions';
import { gameName } from '#shared/games/words';
import { message } from '#shared/messages/message';
import { Button } from '../../components/button';
import { games } from '../../state/games';
import { library } from '../../state/library';
import { Sentence } from '../../text/sentence';
import { t } from '../../text/words';
import { playGame } from '../play-game';
import { standings } from './standings';

/** The tiles' pictures go first, for up to this long. */
const TILES_PAINTED_MS = 400;

/** The first `count` suggestions, or all if there are fewer. */
function firstSuggestions(count: number): Suggestion[] {
  const found: Suggestion[] = [];
  for (const each of suggestions(games.value, library.value.favourites, standings.value)) {
    if (found.push(each) === count) break;
  }
  return found;
}

/** At the foot of the gallery, where its coming moves no tile. */
export function SuggestedGame() {
  const [skipped, setSkipped] = useState(0);
  const [found, setFound] = useState<Suggestion[]>([]);
  useEffect(() => {
    // The one after this tells whether there is another.
    const find = () => setFound(firstSuggestions(skipped + 2));
    const request = requestIdleCallback(find, { timeout: TILES_PAINTED_MS });
    return () => cancelIdleCallback(request);
  }, [skipped, library.value, standings.value]);
  if (found.length === 0) return null;
  const { game, like, difference } = found[skipped % found.length];
  const names = { game: gameName(game), like: gameName(like) };
  return (
    <div class="gallery-suggestion">
      <Signpost size={17} />
      <p aria-live={skipped > 0 ? 'polite' : undefined}>
        <Sentence text={message('gallery-suggestion', { ...names, difference })} />
      </p>
      {found.length > 1 && (
        <Button tone="quiet" onClick={() => setSkipped(skipped + 1)}>
          {t('gallery-suggestion-another')}
        </Button>
      )}
      <Button onClick={() => playGame(game)}>{t('gallery-suggestion-play')}</Button>
    </div>
  );
}
