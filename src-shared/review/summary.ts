import { originAt } from '../records/origins';
import { makeMove } from '../rules/make-move';
import { formatMove } from '../rules/notation';
import { isChoice } from './judge';
import type { Judgement } from './judgement';
import { bringsNews, positionAt, type Line } from './line';
import type { Mistake, Review } from './review';
import type { Reviewer } from './reviewer';

/** A swing of the chance: in all, or where wins are rare, as a share of the chance and at least. */
const LUCK = { swing: 0.2, share: 0.75, least: 0.05 };
/** In standard errors. */
const CLEAR = 3;
/** With less to lose than this, a choice says nothing of the player. */
const LEAST_AT_STAKE = 0.02;
/** No one move can pull a game's accuracy down to nothing. */
const WORST_MOVE = 4;
/** Enough of a plan to give its reason. */
const MOST_MOVES_KEPT = 40;

/** With a shuffle left, the estimator tells of a search that failed only by its noise. */
export const isUndecided = (judged: Judgement): boolean =>
  judged.isUndecided ?? judged.noise >= 0.3;

export const rounded = (chance: number): number => Math.round(chance * 1000) / 1000;

/** What a reviewer has found so far. `origins` tells the player's own moves from the rest. */
export function summaryOf(reviewer: Reviewer, origins: string | null): Review {
  const { line, judgements, proofs, stage } = reviewer;
  const facts = factsOf(line);
  const isOwn = (at: number) => ['player', 'unknown'].includes(originAt(origins, at));
  const choices = facts.flatMap(
    ({ wasChoice }, at) => (wasChoice && isOwn(at) && judgements[at]) || [],
  );
  // The chance is gone, with no card and no mark to account for it: it was less than it looked.
  const isMisjudged = (at: number) =>
    facts[at]?.broughtNews === false &&
    isSwing(judgements[at], judgements[at + 1]) &&
    judgements[at + 1]!.bestChance < LEAST_AT_STAKE;
  // The win may have gone in a move that cannot be named, and so cannot be counted.
  const losesTrack = judgements.some(
    (judged, at) => judged?.bestChance === 1 && judgements[at + 1]?.isUndecided,
  );
  return {
    ...(stage && { stage }),
    chances: judgements.map((judged) => (judged ? rounded(judged.bestChance) : null)),
    mistakes: judgements.flatMap((judged, at) => mistakeIn(line, judged, at) ?? []),
    luck: facts.flatMap(({ broughtNews }, at) =>
      broughtNews && isSwing(judgements[at], judgements[at + 1]) ? [at] : [],
    ),
    undecided: judgements.flatMap((judged, at) =>
      judged && (isUndecided(judged) || isMisjudged(at)) ? [at] : [],
    ),
    accuracy: stage || losesTrack ? null : accuracyOf(choices),
    hindsight: {
      deal: proofs.verdictAt(0),
      end: proofs.verdictAt(line.moves.length),
      lostAt: proofs.lostAt,
    },
  };
}

function factsOf(line: Line) {
  const position = positionAt(line, 0);
  return line.moves.map((move) => {
    const facts = { wasChoice: isChoice(position, move), broughtNews: bringsNews(position, move) };
    makeMove(position, move);
    return facts;
  });
}

function mistakeIn(line: Line, judged: Judgement | undefined, at: number): Mistake | undefined {
  if (!judged?.fault) return undefined;
  const { mark, better, isProven } = judged.fault;
  const plan = better.slice(0, MOST_MOVES_KEPT).map((move) => formatMove(line.ruleset.piles, move));
  return { at, mark, chance: rounded(judged.chance), better: plan.join(' '), isProven };
}

function isSwing(before: Judgement | undefined, after: Judgement | undefined): boolean {
  if (!before || !after || isUndecided(after)) return false;
  const swing = Math.abs(after.bestChance - before.chance);
  const enough = Math.min(LUCK.swing, LUCK.share * Math.max(after.bestChance, before.chance));
  return (
    swing >= Math.max(enough, LUCK.least) && swing > CLEAR * Math.hypot(before.noise, after.noise)
  );
}

/**
 * Each choice scores 100, or less along the curve that Lichess gives a chess move for the points
 * that it drops. The mean is harmonic, so that many easy moves do not hide one that lost the game.
 */
export function accuracyOf(choices: readonly Judgement[]): number | null {
  const scores = choices
    .filter((judged) => judged.bestChance >= LEAST_AT_STAKE && !isUndecided(judged))
    .map(({ chance, bestChance }) => 103.17 * Math.exp(-4.354 * (bestChance - chance)) - 3.17)
    .map((score) => Math.max(WORST_MOVE, score));
  if (scores.length === 0) return null;
  const mean = Math.round(scores.length / scores.reduce((sum, score) => sum + 1 / score, 0));
  return choices.some(({ fault }) => fault) ? Math.min(mean, 99) : mean;
}
