// What each page of a lesson says.
import type { Game } from '#shared/games/game';
import { gameName } from '#shared/games/words';
import { movesBetween } from '#shared/lessons/exercises';
import type { Lesson, Step } from '#shared/lessons/lesson';
import { message, type Message } from '#shared/messages/message';
import { positionView } from '#shared/play/position-view';
import { Practice } from '#shared/play/practice';
import { formatMove } from '#shared/rules/notation';
import { moveWords } from '../../assist/move-words';

export interface Page {
  title: Message;
  paragraphs: Message[];
  points?: Message[];
  /** On playing well, which the rules do not teach. */
  tip?: Message;
  closing?: Message;
  task?: { move: string; lead?: Message; what: Message; how: Message };
}

export function pagesOf(lesson: Lesson, game: Game, relative?: Game, tip?: Message): Page[] {
  const { goal, setUp, differences, steps, rest } = lesson;
  const count = steps.length;
  const closing = count > 0 ? message('lesson-length', { count }) : undefined;
  const named = { game: gameName(game) };
  const said =
    differences.length > 0
      ? message('lesson-relative', { ...named, count: differences.length })
      : message('lesson-relative-same', named);
  const opening: Page = relative
    ? {
        title: message('lesson-relative-title', { relative: gameName(relative) }),
        paragraphs: [said],
        points: differences.map((trait) => message('lesson-difference', { trait })),
      }
    : { title: message('lesson-start-title'), paragraphs: [goal], points: setUp };
  return [
    { ...opening, closing },
    ...steps.map((step, index) => stepPage(lesson, step, index > 0 ? steps[index - 1] : undefined)),
    {
      title: message('lesson-end-title'),
      paragraphs: rest.length > 0 ? [message('lesson-rest')] : [],
      points: rest,
      tip,
      closing: message('lesson-end'),
    },
  ];
}

function stepPage({ ruleset }: Lesson, step: Step, before?: Step): Page {
  const { position, scorecard } = new Practice(ruleset, step.deal, step.line).play;
  const view = positionView(position, scorecard);
  const move = formatMove(ruleset.piles, step.move);
  const { kind } = view.moves.find((each) => each.move === move)!;
  const skipped = movesBetween(before, step);
  const discards = step.skill === 'home' && !ruleset.traits.hasHomes;
  const gesture = step.skill === 'group' ? 'group' : move.includes('..') ? 'ends' : kind;
  return {
    title: message('lesson-skill', { skill: discards ? 'discard' : step.skill }),
    paragraphs: step.rules,
    task: {
      move,
      ...(skipped === undefined && { lead: message('lesson-other-deal') }),
      ...(skipped && { lead: message('lesson-later', { count: skipped }) }),
      what: message('lesson-task', { move: moveWords(move, view) }),
      how: message('lesson-gesture', { gesture }),
    },
  };
}
