import type { Message } from '../messages/message';
import type { Rules } from '../rules/vocabulary';
import { allOf, paragraph, PLAY, present, SET_UP, SPECIAL, type Said } from '../rules/facts';
import { factsOf } from './gather';

/** The sections of a rules page that follow from the rules alone, as paragraphs. */
export interface Sections {
  goal: Message;
  setUp: Message[];
  play: Message[];
  special: Message[];
}

export function sectionsOf(rules: Rules): Sections {
  const { goal, setUp, play, special, tableauLeads, leavingLeads } = factsOf(rules);
  const { tableau, leaving, rest } = PLAY;
  const opening =
    tableauLeads && !leavingLeads ? [...tableau, ...leaving] : [...leaving, ...tableau];
  return {
    goal,
    setUp: paragraphs(SET_UP, setUp),
    play: paragraphs([...opening, ...rest], play),
    special: paragraphs(SPECIAL, special),
  };
}

function paragraphs<Topic extends string>(
  rows: readonly (readonly Topic[])[],
  said: Partial<Record<Topic, Said>> = {},
): Message[] {
  return rows.flatMap((row) => row.map((topic) => allOf(said[topic])).reduce(runOn));
}

function runOn(before: Message[], [first, ...rest]: Message[]): Message[] {
  const last = before.at(-1);
  return last ? [...before.slice(0, -1), paragraph(last, first), ...rest] : present(first, ...rest);
}
