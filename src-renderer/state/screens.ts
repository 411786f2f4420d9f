import { signal } from '@preact/signals';
import type { Tier } from '#shared/daily/goals';
import type { Game } from '#shared/games/game';
import type { HouseRules } from '#shared/games/house-rules';
import type { Message } from '#shared/messages/message';
import type { GameRecord, RecordKey } from '#shared/records/game-record';

/** Every screen, and what it is opened with. `screens/registry.ts` must have a component for each. */
export interface ScreenProps {
  gallery: object;
  /** By default, those of what is on the table. `daily` and `tier` name a challenge. */
  rules: { game?: Game; daily?: string; tier?: Tier };
  /** It makes a new game from this one, unless it `edits` one of the player's own. */
  editor: { game: Game; edits?: boolean };
  /** By default, of what is on the table. `onPlay` is what its last button does. */
  lesson: { game?: Game; houseRules?: HouseRules; onPlay?: () => void };
  chooseDeal: object;
  /** `arrival` was pasted or dropped on the page. */
  bringDeal: { arrival?: string | File };
  calendar: object;
  statistics: object;
  awards: object;
  history: { variant?: string };
  replay: { game: GameRecord };
  /** By default, of the game on the table. */
  review: { past?: RecordKey };
  backup: object;
  settings: object;
  seeEveryCard: {
    attempt: string;
    action: Message;
    terms?: Message;
    note?: Message;
    proceed: () => unknown;
  };
  keys: object;
  about: object;
}

export type ScreenName = keyof ScreenProps;

export interface OpenScreen {
  name: ScreenName;
  props: object;
}

/** From bottom to top: a screen may open another above itself, as the gallery does the rules. */
export const openScreens = signal<OpenScreen[]>([]);

export function openScreen<Name extends ScreenName>(name: Name, props?: ScreenProps[Name]): void {
  const others = openScreens.value.filter((screen) => screen.name !== name);
  openScreens.value = [...others, { name, props: props ?? {} }];
}

/** Closes the top one. */
export function closeScreen(): void {
  openScreens.value = openScreens.value.slice(0, -1);
}

export function closeScreens(...names: ScreenName[]): void {
  openScreens.value = openScreens.value.filter(({ name }) => !names.includes(name));
}

export function returnToTable(): void {
  openScreens.value = [];
}
