import './gallery.css';
import './collection.css';
import { computed } from '@preact/signals';
import { Dices, FolderOpen, Search } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TOURS } from '#shared/collection/tours';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Tabs } from '../../components/tabs';
import { games } from '../../state/games';
import { library, refreshLibrary } from '../../state/library';
import { settings } from '../../state/settings';
import { formatNumber } from '../../text/format';
import { t, words } from '../../text/words';
import { pickGameFile } from '../own-games/files';
import { isOnTable, playGame } from '../play-game';
import { Filters, passes, type Filter } from './filters';
import { Grid } from './grid';
import { Progress, TabProgress } from './progress';
import { createSearch, type Match } from './search';
import { ALL_GAMES, OWN_SHELF, shelvesOf, TOURS_SHELF, WELL_KNOWN, type Shelf } from './shelves';
import { foldSiblings } from './siblings';
import { isWon, refreshStandings } from './standings';
import { SuggestedGame } from './suggestion';
import { Tours } from './tours';

const search = computed(() => createSearch(games.value.list(), words.value));

function matchesOn(shelf: Shelf, found: Match[] | undefined, filter: Filter): Match[] {
  const matches = found?.filter(({ game }) => shelf.games.includes(game));
  return (matches ?? shelf.games.map((game) => ({ game }))).filter(({ game }) =>
    passes(game, filter),
  );
}

const hasProgress = ({ id, isFamily, games: all }: Shelf) =>
  (isFamily || id === ALL_GAMES || id === WELL_KNOWN) && all.some(isWon);

/** What a tab says in place of its number of games. */
function asideOf(shelf: Shelf) {
  if (shelf.id === TOURS_SHELF) return formatNumber(TOURS.length);
  return shelf.isFamily && hasProgress(shelf) ? <TabProgress games={shelf.games} /> : undefined;
}

/** The game on the table is no surprise, unless it is the only one shown. */
function playAnyOf(matches: Match[]): void {
  const others = matches.filter(({ game }) => !isOnTable(game));
  playGame((others[Math.floor(Math.random() * others.length)] ?? matches[0]).game);
}

export function GalleryScreen() {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [filter, setFilter] = useState<Filter>({});
  // A search starts on every game, and clearing it goes back to the shelf that was being browsed.
  const [browsed, setBrowsed] = useState(WELL_KNOWN);
  const [searched, setSearched] = useState(ALL_GAMES);
  useLayoutEffect(() => void Promise.all([refreshLibrary(), refreshStandings()]), []);

  const query = text.trim();
  const found = useMemo(() => (query ? search.value(query) : undefined), [query, games.value]);
  const isWhole = !query && Object.values(filter).every((choice) => choice === undefined);
  const shelves = shelvesOf(library.value).map((shelf) => {
    const all = matchesOn(shelf, found, filter);
    // A search or a filter may suit one sibling and not another.
    const matches = isWhole && shelf.id === WELL_KNOWN ? foldSiblings(all) : all;
    return {
      ...shelf,
      matches,
      count: all.length,
      aside: isWhole ? asideOf(shelf) : undefined,
    };
  });
  const shelf = shelves.find(({ id }) => id === (query ? searched : browsed)) ?? shelves[0];

  function type(typed: string) {
    setText(typed);
    if (!query) setSearched(ALL_GAMES);
  }

  function showAll() {
    setText('');
    setFilter({});
    setBrowsed(ALL_GAMES);
    input.current!.focus();
  }

  function onSearchKey(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === 'ArrowDown') {
      document.querySelector<HTMLElement>('.tile-play[tabindex="0"]')?.focus();
    } else if (event.key === 'Enter' && query && shelf.count > 0) playGame(shelf.matches[0].game);
    else return;
    event.preventDefault();
  }

  function searchFromAnywhere({ key, ctrlKey, metaKey }: KeyboardEvent) {
    if (/^(\S|Backspace)$/u.test(key) && !ctrlKey && !metaKey) input.current!.focus();
  }

  const header = (
    <>
      <label class="gallery-search">
        <Search size={16} />
        <input
          ref={input}
          class="input"
          type="search"
          autofocus
          autocomplete="off"
          spellcheck={false}
          maxLength={60}
          aria-label={t('gallery-search')}
          placeholder={t('gallery-search-placeholder', { count: games.value.list().length })}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={onSearchKey}
        />
      </label>
      <Button
        icon={Dices}
        title={t('gallery-surprise-help')}
        aria-disabled={shelf.count === 0}
        onClick={() => playAnyOf(shelf.matches)}
      >
        {t('gallery-surprise')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('gallery-title')}
      size="full"
      class="gallery"
      header={header}
      onKeyDown={searchFromAnywhere}
      bare
    >
      <Tabs
        vertical
        label={t('gallery-shelves')}
        tabs={shelves}
        selected={shelf}
        onSelect={({ id }) => (query ? setSearched : setBrowsed)(id)}
      >
        <div class="gallery-bar">
          <h3>{shelf.label}</h3>
          <p class="soft" role="status">
            {isWhole && hasProgress(shelf) ? (
              <Progress games={shelf.games} />
            ) : (
              t('gallery-count', { count: shelf.count })
            )}
          </p>
          {shelf.id === OWN_SHELF && (
            <Button icon={FolderOpen} onClick={pickGameFile}>
              {t('gallery-own-open')}
            </Button>
          )}
          <Filters value={filter} onChange={setFilter} />
        </div>
        {isWhole && shelf.id === TOURS_SHELF ? (
          <Tours />
        ) : shelf.count > 0 ? (
          <Grid
            listing={JSON.stringify([query, filter])}
            matches={shelf.matches}
            onLeave={() => input.current!.focus()}
          />
        ) : (
          <Nothing shelf={shelf} query={query} onShowAll={showAll} />
        )}
        {settings.value.showCollection && isWhole && shelf.suggests && <SuggestedGame />}
      </Tabs>
    </Dialog>
  );
}

function Nothing(props: { shelf: Shelf; query: string; onShowAll: () => void }) {
  const { shelf, query, onShowAll } = props;
  const isBare = shelf.games.length === 0;
  const Icon = (isBare && shelf.icon) || Search;
  const unmatched = query ? t('gallery-no-match', { query }) : t('gallery-no-fit');
  return (
    <div class="gallery-nothing">
      <Icon size={32} />
      <p>{isBare ? shelf.whenEmpty : unmatched}</p>
      <Button onClick={onShowAll}>{t('gallery-show-all')}</Button>
    </div>
  );
}
