// What a mechanism says of itself, and the order in which it is told.
import { message, type Message } from '../messages/message';

// In each section, the topics of one row run on in one paragraph.
export const SET_UP = [
  ['pack', 'jokers'],
  ['tableau', 'zones', 'tableauDeal'],
  ['foundations'],
  ['cells', 'cellsDeal'],
  ['reserve', 'reserveDeal'],
  ['stock'],
] as const;

export const PLAY = {
  tableau: [['moves', 'lowest'], ['groups'], ['zones'], ['refills', 'spaces']],
  leaving: [['choice'], ['leaving', 'cover', 'takeBack'], ['homesWait']],
  rest: [
    ['cells', 'cellsWait'],
    ['reserve', 'reserveRefills'],
    ['stock', 'turnOver', 'passes'],
    ['waste'],
    ['redeal'],
    ['buriedDraws'],
    ['score'],
  ],
} as const;

export const SPECIAL = [
  ['tableau'],
  ['goal'],
  ['foundations'],
  ['takeBack'],
  ['stock'],
  ['score'],
  ['pack'],
] as const;

/** The first that a game has is the heart of it. */
export const GISTS = [
  'moves',
  'leaving',
  'building',
  'counting',
  'parking',
  'feeding',
  'goal',
] as const;

/** The most telling first. */
// prettier-ignore
export const DETAILS = [
  'score', 'openStock', 'pack', 'groups', 'waits', 'cells', 'redeal', 'goal', 'foundations', 'wrap',
  'building', 'directions', 'reserve', 'refills', 'stock', 'piles', 'spaces', 'faces', 'minor',
] as const;

/** The respects in which games differ. */
// prettier-ignore
export const RESPECTS = [
  'decks', 'suits', 'jokers', 'setAside', 'layout', 'faces', 'build', 'groups', 'spaces', 'refill', 'zones', 'limit',
  'dealing', 'wrap', 'foundations', 'starters', 'kings', 'cells', 'reserve', 'stock', 'draw',
  'deal', 'passes', 'emptyPile', 'shown', 'waste', 'redeal', 'goal', 'score', 'takeBack',
  'lowest', 'offers', 'lastRow', 'waits', 'buriedDraws', 'cover',
] as const;

/** What does not apply is written as `condition && fact`. */
export type Optional<Fact = Message> = Fact | false | undefined;

/** A paragraph or a detail, or several. An empty list silences an earlier mechanism. */
export type Said = Optional | readonly Optional[];

type ByTopic<Topic extends string, Fact = Said> = Partial<Record<Topic, Fact>>;

export interface Trait {
  /** Two games are alike in a respect if these are the same message with the same arguments. */
  is: Message;
  /** Goes without saying, except beside a game in which it is otherwise. */
  isUsual?: boolean;
  /** What to say of a game to which this respect does not apply at all. */
  otherwise?: Message;
}

/** Where two mechanisms speak on one topic, the later is the more particular, and is believed. */
export interface Facts {
  goal?: Optional;
  setUp?: ByTopic<(typeof SET_UP)[number][number]>;
  play?: ByTopic<(typeof PLAY)[keyof typeof PLAY][number][number]>;
  /** What a player of the game's relatives would not expect. */
  special?: ByTopic<(typeof SPECIAL)[number][number]>;
  /** What earns points, if not what the goal's `score-` message says. */
  scoresFor?: Optional;
  /** The game is spent on the tableau, so that is told before how cards leave it... */
  tableauLeads?: boolean;
  /** ...unless the very first move must take a card away. */
  leavingLeads?: boolean;
  gist?: ByTopic<(typeof GISTS)[number], Optional>;
  details?: ByTopic<(typeof DETAILS)[number]>;
  /** The summary needs no details. */
  gistSaysAll?: boolean;
  traits?: ByTopic<(typeof RESPECTS)[number], Optional<Trait>>;
  /** Games of different kinds can differ in few respects, but those are too great to list. */
  kind?: Optional<string>;
}

export const present = <Fact>(...facts: Optional<Fact>[]): Fact[] =>
  facts.filter((fact): fact is Fact => Boolean(fact));

export const allOf = (said: Said): Message[] => present(...[said].flat());

/** Joins one message or more, by one that takes the first and the rest. */
export const chain = (
  link:
    | 'paragraph'
    | 'difference-and-more'
    | 'foundations-others-trait'
    | 'refill-sources'
    | 'sets-or'
    | 'stock-draw-then',
  items: readonly Message[],
): Message => items.reduceRight((rest, first) => message(link, { first, rest }));

/** Sentences that belong together. */
export const paragraph = (first: Message, ...rest: Optional[]): Message =>
  chain('paragraph', [first, ...present(...rest)]);

const keys = new WeakMap<Message, string>();

/** Equal for equal facts, in whatever language. */
export function keyOf(fact: Message): string {
  let key = keys.get(fact);
  if (!key) keys.set(fact, (key = JSON.stringify(fact)));
  return key;
}

export const distinct = (facts: readonly Message[]): Message[] => [
  ...new Map(facts.map((fact) => [keyOf(fact), fact])).values(),
];
