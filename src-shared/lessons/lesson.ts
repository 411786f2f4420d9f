import { differences } from '../describe/differences';
import { factsOf } from '../describe/gather';
import { planTable } from '../layout/plan';
import { message, type Message } from '../messages/message';
import { gesturesOf } from '../play/gestures';
import { allOf, keyOf, PLAY, SET_UP, SPECIAL, type Facts } from '../rules/facts';
import { compile, type Ruleset } from '../rules/ruleset';
import type { Rules } from '../rules/vocabulary';
import { exercisesFor } from './exercises';
import { SKILLS, type Skill } from './skills';
import type { Exercise } from './walk';

type Topic = keyof NonNullable<Facts['play']>;

export interface Step extends Exercise {
  /** The rules that the move goes by, a paragraph each. */
  rules: Message[];
}

export interface Lesson {
  ruleset: Ruleset;
  goal: Message;
  /** What the piles are. */
  setUp: Message[];
  /** From the game that the player knows, as short phrases. */
  differences: Message[];
  steps: Step[];
  /** The rules that no step has shown. */
  rest: Message[];
}

/** What the rules page says of each skill. */
const TOPICS: Record<Skill, Topic[]> = {
  choice: ['choice'],
  build: ['moves', 'lowest', 'zones'],
  home: ['leaving', 'homesWait'],
  set: [],
  alone: [],
  bottom: [],
  group: ['groups'],
  cell: ['cells', 'cellsWait'],
  fromCell: [],
  reserve: ['reserve', 'reserveRefills'],
  draw: ['stock'],
  waste: ['waste'],
  refill: ['refills'],
  space: ['spaces'],
  takeBack: ['takeBack'],
  buriedDraw: ['buriedDraws'],
  turnOver: ['turnOver', 'passes'],
  redeal: ['redeal'],
};

/** Where a topic goes if its own skill has no step: to the first of these that has one. */
const FALLS_TO: Partial<Record<Topic, Skill[]>> = {
  moves: ['home', 'alone', 'space'],
  spaces: ['refill', 'build'],
  zones: ['space', 'home'],
  leaving: ['alone', 'bottom'],
  groups: ['build'],
  refills: ['space'],
  passes: ['draw'],
  takeBack: ['home'],
};

/** Skills that the rules page has no words for, and what a game must have for them to be new. */
const UNSAID = {
  set: ({ rules }: Ruleset) => gesturesOf(rules).sets === 'any',
  alone: ({ traits }: Ruleset) => !traits.buildsHome,
  bottom: ({ rules }: Ruleset) => planTable(rules).freeBottoms !== undefined,
  fromCell: ({ piles }: Ruleset) => piles.cells.length > 0,
  // A card that must be placed as soon as it is drawn lies in no waste that a player would call one.
  waste: ({ traits }: Ruleset) => traits.drawsToWaste && !traits.drawsByItself,
};
const isUnsaid = (skill: Skill): skill is keyof typeof UNSAID => skill in UNSAID;

/** The score is on the rules page, and nobody needs it to start playing unless it is the goal. */
const TAUGHT = [...PLAY.tableau, ...PLAY.leaving, ...PLAY.rest]
  .flat()
  .filter((topic) => topic !== 'score');
const LEAVING = [
  'foundations',
  'goal',
  'wrap',
  'starters',
  'kings',
  'jokers',
  'offers',
  'waits',
] as const;
const NOTED = SPECIAL.flat().filter((topic) => topic !== 'score' && topic !== 'pack');

/** One move of each kind, with its rules. Whatever also holds in a `known` game is left out. */
export function lessonFor(rules: Rules, known?: Rules): Lesson {
  const ruleset = compile(rules);
  const [ours, theirs] = [factsOf(rules), known && factsOf(known)];
  const unlessKnown = (said: Message[], familiar: Message[]) =>
    said.map(keyOf).join() === familiar.map(keyOf).join() ? [] : said;
  // Two decks reword how cards go home without changing it.
  const leavesAlike = known && differences(known, rules, LEAVING).length === 0;
  const news = (topic: Topic) =>
    topic === 'leaving' && leavesAlike
      ? []
      : unlessKnown(allOf(ours.play?.[topic]), allOf(theirs?.play?.[topic]));
  const says = (topic: Topic) => allOf(ours.play?.[topic]).length > 0;
  // Where every move is into a gap, the rule for moving is the rule for spaces.
  const movesIntoGaps = !says('spaces') && !ruleset.traits.buildsOnCards;
  const skillsFor = (topic: Topic): Skill[] => [
    ...SKILLS.filter((skill) => TOPICS[skill].includes(topic)),
    ...(topic === 'moves' && movesIntoGaps ? (['space'] as const) : []),
    ...(FALLS_TO[topic] ?? []),
  ];

  const isWanted = (skill: Skill) => {
    if (skill === 'takeBack' && !ruleset.traits.takesBack) return false;
    // Where any card goes on any other, an empty pile is nothing new.
    if (skill === 'space' && allOf(ours.play?.spaces)[0]?.id === 'spaces-as-building') return false;
    if (skill === 'turnOver' && !says('turnOver')) return false;
    if (TOPICS[skill].some((topic) => news(topic).length > 0)) return true;
    if (isUnsaid(skill)) return UNSAID[skill](ruleset) && !(known && UNSAID[skill](compile(known)));
    if (skill === 'home') return !says('leaving') && news('moves').length > 0;
    if (skill === 'draw') return !says('turnOver') && news('passes').length > 0;
    return skill === 'space' && movesIntoGaps && news('moves').length > 0;
  };
  const exercises = exercisesFor(ruleset, SKILLS.filter(isWanted));

  const has = (skill: Skill) => exercises.some((exercise) => exercise.skill === skill);
  const toldWith = (topic: Topic) => skillsFor(topic).find(has);
  const toldAt = (skill: Skill | undefined) =>
    TAUGHT.filter((topic) => toldWith(topic) === skill).flatMap(news);
  const steps = exercises.map(({ skill, ...exercise }) => {
    const told = toldAt(skill);
    const own = told.length === 0 && isUnsaid(skill) ? [message('lesson-rule', { skill })] : told;
    return { ...exercise, skill, rules: own };
  });
  const special = NOTED.flatMap((topic) =>
    unlessKnown(allOf(ours.special?.[topic]), allOf(theirs?.special?.[topic])),
  );
  return {
    ruleset,
    goal: ours.goal,
    setUp: SET_UP.slice(1).flatMap((row) => row.flatMap((topic) => allOf(ours.setUp?.[topic]))),
    differences: known ? differences(known, rules) : [],
    steps: steps.filter((step) => step.rules.length > 0),
    rest: [
      ...toldAt(undefined),
      ...(ours.goal.id === 'goal-points' ? news('score') : []),
      ...special,
    ],
  };
}
