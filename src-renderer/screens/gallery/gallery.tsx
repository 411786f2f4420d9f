import './gallery.css';
import { computed } from '@preact/signals';
import { Dices, Search } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Tabs } from '../../components/tabs';
import { games } from '../../state/games';
import { library, refreshLibrary } from '../../state/library';
import { t, words } from '../../text/words';
import { isOnTable, playGame } from '../play-game';
import { Filters, passes, type Filter } from './filters';
import { Grid } from './grid';
import { createSearch, type Match } from './search';
import { ALL_GAMES, shelvesOf, WELL_KNOWN, type Shelf } from './shelves';

const search = computed(() => createSearch(games.value.list(), words.value));

function matchesOn(shelf: Shelf, found: Match[] | undefined, filter: Filter): Match[] {
  const matches = found?.filter(({ game }) => shelf.games.includes(game));
  return (matches ?? shelf.games.map((game) => ({ game }))).filter(({ game }) =>
    passes(game, filter),
  );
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
  useLayoutEffect(() => void refreshLibrary(), []);

  const query = text.trim();
  const found = useMemo(() => (query ? search.value(query) : undefined), [query]);
  const shelves = shelvesOf(library.value).map((shelf) => {
    const matches = matchesOn(shelf, found, filter);
    return { ...shelf, matches, count: matches.length };
  });
  const shelf = shelves.find(({ id }) => id === (query ? searched : browsed))!;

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
            {t('gallery-count', { count: shelf.count })}
          </p>
          <Filters value={filter} onChange={setFilter} />
        </div>
        {shelf.count > 0 ? (
          <Grid
            listing={JSON.stringify([query, filter])}
            matches={shelf.matches}
            onLeave={() => input.current!.focus()}
          />
        ) : (
          <Nothing shelf={shelf} query={query} onShowAll={showAll} />
        )}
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
