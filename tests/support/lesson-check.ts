import { factsOf } from '#shared/describe/gather';
import { judge } from '#shared/lessons/judge';
import { lessonFor } from '#shared/lessons/lesson';
import { english } from '#shared/messages/english';
import { Practice } from '#shared/play/practice';
import { allOf, keyOf } from '#shared/rules/facts';
import { checkDeal } from '#shared/rules/check-deal';
import { formatMove } from '#shared/rules/notation';
import { openingPosition } from '#shared/rules/opening';
import { playLine } from '#shared/rules/read-move';
import type { Rules } from '#shared/rules/vocabulary';

/** Takes a lesson as the page would let a player, and gives what is wrong with it. */
export function takeLesson(rules: Rules, known?: Rules) {
  const lesson = lessonFor(rules, known);
  const { ruleset, steps, rest } = lesson;
  const faults: string[] = [];
  for (const step of steps) {
    const [move, ...line] = [step.move, ...step.line].map((each) =>
      formatMove(ruleset.piles, each),
    );
    const isReached =
      checkDeal(ruleset, step.deal).ok && playLine(openingPosition(ruleset, step.deal), line).ok;
    if (!isReached) faults.push(`${step.skill} is not reached by the rules`);
    const practice = new Practice(ruleset, step.deal, step.line);
    const judged = judge(step, practice.play.position, practice.movesFor(move));
    if (!judged.ok) faults.push(`${step.skill}: ${move}: ${english.format(judged.error)}`);
  }
  if (known) return { lesson, faults };

  const told = new Set([...steps.flatMap((step) => step.rules), ...rest].map(keyOf));
  for (const [topic, said] of Object.entries(factsOf(rules).play ?? {})) {
    const isTold = topic === 'score' || allOf(said).every((fact) => told.has(keyOf(fact)));
    if (!isTold) faults.push(`nothing is said of ${topic}`);
  }
  const leaving = allOf(factsOf(rules).play?.leaving);
  if (leaving.some((fact) => rest.includes(fact))) faults.push('no card is played home');
  if (steps.every(({ skill }) => skill === 'draw')) faults.push('no card is played');
  return { lesson, faults };
}
