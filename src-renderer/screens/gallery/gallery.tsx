import './gallery.css';
import { Dices, Search } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { GAMES } from '#shared/games/catalogue';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { countOf } from '../../text/format';
import { Tabs } from '../../components/tabs';
import { library, refreshLibrary } from '../../state/library';
import { currentGame } from '../../state/table';
import { playGame } from '../play-game';
import { Filters, passes, type Filter } from './filters';
import { Grid } from './grid';
import { createSearch, type Match } from './search';
import { ALL_GAMES, shelvesOf, WELL_KNOWN, type Shelf } from './shelves';

let search: ReturnType<typeof createSearch> | undefined;

function matchesOn({ games }: Shelf, found: Match[] | undefined, filter: Filter): Match[] {
  const matches = found?.filter(({ game }) => games.includes(game));
  return (matches ?? games.map((game) => ({ game }))).filter(({ game }) => passes(game, filter));
}

function playAnyOf(matches: Match[]): void {
  const others = matches.map(({ game }) => game).filter((game) => game !== currentGame.value);
  const games = others.length > 0 ? others : GAMES;
  playGame(games[Math.floor(Math.random() * games.length)]);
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
  const found = useMemo(
    () => (query ? (search ??= createSearch(GAMES))(query) : undefined),
    [query],
  );
  const shelves = shelvesOf(library.value).map((shelf) => {
    const matches = matchesOn(shelf, found, filter);
    return { ...shelf, matches, count: matches.length };
  });
  const shelf = shelves.find(({ label }) => label === (query ? searched : browsed))!;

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
          aria-label="Search games"
          placeholder={`Search ${GAMES.length} games`}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={onSearchKey}
        />
      </label>
      <Button
        icon={Dices}
        title="Play any of the games shown"
        onClick={() => playAnyOf(shelf.matches)}
      >
        Surprise Me
      </Button>
    </>
  );
  return (
    <Dialog
      title="Game Gallery"
      size="full"
      class="gallery"
      header={header}
      onKeyDown={searchFromAnywhere}
      bare
    >
      <Tabs
        vertical
        label="Shelves"
        tabs={shelves}
        selected={shelf}
        onSelect={({ label }) => (query ? setSearched : setBrowsed)(label)}
      >
        <div class="gallery-bar">
          <h3>{shelf.label}</h3>
          <p class="soft" role="status">
            {countOf(shelf.count, 'game')}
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
  const unmatched = query ? `No game here matches “${query}”.` : 'No game here fits the filters.';
  return (
    <div class="gallery-nothing">
      <Icon size={32} />
      <p>{isBare ? shelf.whenEmpty : unmatched}</p>
      <Button onClick={onShowAll}>Show All Games</Button>
    </div>
  );
}
