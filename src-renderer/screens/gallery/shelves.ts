import { computed } from '@preact/signals';
import { Award, CirclePlay, History, LayoutGrid, Star } from 'lucide-preact';
import type { Library } from '#shared/bridge/library';
import { FAMILIES, type Game } from '#shared/games/game';
import { familyName, gameName } from '#shared/games/words';
import type { Tab } from '../../components/tabs';
import { games } from '../../state/games';
import { t, worded, words } from '../../text/words';

export interface Shelf extends Tab {
  games: readonly Game[];
  /** What to say while the player has put nothing on it. */
  whenEmpty?: string;
}

export const WELL_KNOWN = 'well-known';
export const ALL_GAMES = 'all';

const byName = computed(() => {
  const { compare } = new Intl.Collator(words.value.locale, { numeric: true });
  return games.value
    .list()
    .map((game) => ({ game, name: worded(gameName(game)) }))
    .sort((one, other) => compare(one.name, other.name))
    .map(({ game }) => game);
});

const families = computed(() =>
  FAMILIES.map((family) => ({
    id: family,
    label: worded(familyName(family)),
    games: [
      ...games.value.list().filter((game) => game.family === family && game.tier === 1),
      ...byName.value.filter((game) => game.family === family && game.tier > 1),
    ],
  })).filter((shelf) => shelf.games.length > 0),
);

/** Families run from the most played, and a family's next game waits for about this many others. */
const FAMILY_SPACING = 5.5;

export const wellKnown = computed(() =>
  families.value
    .flatMap((shelf, family) =>
      shelf.games.map((game, index) => ({ game, place: family + index * FAMILY_SPACING })),
    )
    .filter(({ game }) => game.tier === 1)
    .sort((one, other) => one.place - other.place)
    .map(({ game }) => game),
);

/** A library written by a later version may name games that this one lacks. */
const gamesNamed = (ids: string[]): Game[] => ids.flatMap((id) => games.value.find(id) ?? []);

export const shelvesOf = ({ favourites, recent, inProgress }: Library): Shelf[] => [
  { id: WELL_KNOWN, label: t('gallery-well-known'), icon: Award, games: wellKnown.value },
  {
    id: 'favourites',
    label: t('gallery-favourites'),
    icon: Star,
    games: gamesNamed(favourites),
    whenEmpty: t('gallery-favourites-empty'),
  },
  {
    id: 'in-progress',
    label: t('gallery-in-progress'),
    icon: CirclePlay,
    games: gamesNamed(inProgress),
    whenEmpty: t('gallery-in-progress-empty'),
  },
  {
    id: 'recent',
    label: t('gallery-recent'),
    icon: History,
    games: gamesNamed(recent),
    whenEmpty: t('gallery-recent-empty'),
  },
  { id: ALL_GAMES, label: t('gallery-all'), icon: LayoutGrid, games: byName.value },
  ...families.value.map((shelf, index) => ({
    ...shelf,
    heading: index === 0 ? t('gallery-families') : undefined,
  })),
];
