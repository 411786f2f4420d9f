import type { LossExplained } from '#shared/bridge/assist';
import { formatMove } from '#shared/rules/notation';
import type { Attempt } from '../table/attempt';
import { pathOf, type Analyst } from './analyst';

const LOOK_MS = 1000;

/** Judges the move under Redo as a review would, if that move is proven to lose a won game. */
export async function explainLoss(
  attempt: Attempt,
  analyst: Analyst,
  signal: AbortSignal,
): Promise<LossExplained> {
  const { play, assisted } = attempt;
  const [path, move] = [pathOf(attempt), play.nextTurn?.[0]];
  const findings = analyst.findingsFor(attempt);
  const winning = findings.winThrough(path)?.path.at(path.length);
  if (!assisted || move === undefined || winning === undefined) return { kind: 'none' };
  if (findings.verdictAt([...path, move]) !== 'unwinnable') return { kind: 'none' };

  const { isFairGuess, better = winning } = await analyst.blame(attempt, [...path, move], signal);
  // What the cards seen so far spoke for may lose too.
  const effort = { ms: LOOK_MS, urgency: 'asked', signal } as const;
  const wins = (await analyst.judge(attempt, [...path, better], effort)) === 'winnable';
  const shown = formatMove(play.position.ruleset.piles, wins ? better : winning);
  return { kind: 'explained', isFairGuess, better: shown };
}
