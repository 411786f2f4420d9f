import { computed } from '@preact/signals';
import {
  Award,
  CircleDashed,
  CirclePlay,
  History,
  LayoutGrid,
  PencilRuler,
  Route,
  Star,
} from 'lucide-preact';
import type { Library } from '#shared/bridge/library';
import { TOURS } from '#shared/collection/tours';
import { FAMILIES, type Game } from '#shared/games/game';
import { familyName, gameName } from '#shared/games/words';
import type { Tab } from '../../components/tabs';
import { games } from '../../state/games';
import { settings } from '../../state/settings';
import { t, worded, words } from '../../text/words';
import { isWon } from './standings';

export interface Shelf extends Tab {
  games: readonly Game[];
  /** What to say while the player has put nothing on it. */
  whenEmpty?: string;
  isFamily?: boolean;
  /** Whether a game to try next is offered beneath it. */
  suggests?: boolean;
}

export const WELL_KNOWN = 'well-known';
export const ALL_GAMES = 'all';
export const OWN_SHELF = 'own';
export const TOURS_SHELF = 'tours';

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
      ...byName.value.filter((game) => game.family === family && game.tier > 1 && !game.own),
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
const gamesNamed = (ids: readonly string[]): Game[] =>
  ids.flatMap((id) => games.value.find(id) ?? []);

/** The better known first. */
const notYetWon = computed(() =>
  [
    ...wellKnown.value,
    ...[2, 3].flatMap((tier) => byName.value.filter((game) => game.tier === tier)),
  ].filter((game) => !isWon(game) && !game.own),
);

const collectionShelves = (): Shelf[] => [
  {
    id: 'not-yet-won',
    label: t('gallery-not-yet-won'),
    icon: CircleDashed,
    games: notYetWon.value,
    whenEmpty: t('gallery-not-yet-won-empty'),
    suggests: true,
  },
  {
    id: TOURS_SHELF,
    label: t('gallery-tours'),
    icon: Route,
    games: TOURS.flatMap((tour) => gamesNamed(tour.games)),
  },
];

export const shelvesOf = ({ favourites, recent, inProgress }: Library): Shelf[] => [
  {
    id: WELL_KNOWN,
    label: t('gallery-well-known'),
    icon: Award,
    games: wellKnown.value,
    suggests: true,
  },
  {
    id: 'favourites',
    label: t('gallery-favourites'),
    icon: Star,
    games: gamesNamed(favourites),
    whenEmpty: t('gallery-favourites-empty'),
    suggests: true,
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
  {
    id: OWN_SHELF,
    label: t('gallery-own'),
    icon: PencilRuler,
    games: byName.value.filter((game) => game.own),
    whenEmpty: t('gallery-own-empty'),
  },
  ...(settings.value.showCollection ? collectionShelves() : []),
  { id: ALL_GAMES, label: t('gallery-all'), icon: LayoutGrid, games: byName.value },
  ...families.value.map((shelf, index) => ({
    ...shelf,
    isFamily: true,
    heading: index === 0 ? t('gallery-families') : undefined,
  })),
];
