import { z } from 'zod';
import type { OwnGame } from '../games/own/own-game';
import type { Reply, Result } from '../result';
import { assistCalls, type Assistance } from './assist';
import { boardCalls } from './boards';
import { takes } from './call';
import { collectionCalls } from './collection';
import type { CommandName } from './commands';
import { dailyCalls, type DailyCalendar } from './daily';
import { lessonCalls } from './lessons';
import { libraryCalls } from './library';
import { ownPictureCalls, type OwnPictures } from './own-pictures';
import { ownGameCalls } from './own-games';
import { recordsCalls } from './records';
import { reviewCalls } from './review';
import { settingsCalls, type Settings } from './settings';
import { tableCalls, type TableUpdate } from './table';

/** Something that the player should be told about, such as a file that could not be read. */
export interface Notice<Wording = string> {
  /** A later notice on the same topic replaces this one. */
  topic: string;
  tone: 'info' | 'warning';
  text: Wording;
}

export interface Opening {
  table: TableUpdate;
  settings: Settings;
  ownGames: OwnGame[];
  /** The language in which the main process words its answers, and the page should too. */
  language: string;
  /** There a minimised window may not count as hidden. */
  isOnWayland: boolean;
  /** Those raised before the page was there to hear them. */
  notices: Notice[];
  /** Where newer versions are, in a build that knows its repository. */
  releasesPage?: string;
}

/** Every call that the renderer can make. Both sides' types derive from this. */
export const calls = {
  /** `languages` are those that the page's browser prefers. */
  open: takes(
    z.object({ languages: z.array(z.string().max(40)).max(20) }).optional(),
  ).gives<Opening>(),
  ...tableCalls,
  ...boardCalls,
  ...assistCalls,
  ...settingsCalls,
  ...ownPictureCalls,
  ...libraryCalls,
  ...lessonCalls,
  ...dailyCalls,
  ...recordsCalls,
  ...reviewCalls,
  ...collectionCalls,
  ...ownGameCalls,
};

/** What the main process says unasked. */
export interface Events {
  /** The table changed other than in answer to this page's call. */
  table: TableUpdate;
  settings: Settings;
  /** The main process has changed to this language, and the page should too. */
  language: string;
  ownPictures: OwnPictures;
  /** All the games that the player has made, whenever one changes. */
  ownGames: OwnGame[];
  notice: Notice;
  /** This month's calendar, when a challenge's state or the date has changed. */
  daily: DailyCalendar;
  assistance: Assistance;
  /** A native menu item was chosen. */
  command: CommandName;
}

export type CallName = keyof typeof calls;
export type ArgumentOf<Name extends CallName> = z.infer<(typeof calls)[Name]['argument']>;
export type AnswerOf<Name extends CallName> = Required<(typeof calls)[Name]>['answer'];

/** The main process's side. */
export type Handlers<Names extends CallName = CallName> = {
  [Name in Names]: (
    argument: ArgumentOf<Name>,
  ) => Result<AnswerOf<Name>> | Promise<Result<AnswerOf<Name>>>;
};
export type Emit = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void;

/** The renderer's side. Calls are answered in the order made, and never reject. */
export interface Bridge {
  call<Name extends CallName>(
    name: Name,
    ...argument: undefined extends ArgumentOf<Name> ? [ArgumentOf<Name>?] : [ArgumentOf<Name>]
  ): Promise<Reply<AnswerOf<Name>>>;
  /** Returns a function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void;
}
