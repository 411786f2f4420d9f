import { variantKey } from '#shared/games/house-rules';
import type { Tally } from '#shared/records/tally';
import { isBanked } from '#shared/records/variant';
import { timedScore } from '#shared/rules/scores/clock';
import type { ScoreKind } from '#shared/rules/scores/scorecard';
import { succeed } from '#shared/result';
import { bridge } from '../bridge/client';
import { settings } from './settings';
import { view } from './table';
import { useAnswer } from './use-answer';

export const isTimed = (kind: ScoreKind | null): boolean =>
  kind === 'standard' && settings.value.timedScore;

interface Scored {
  score: number;
  scoreKind: ScoreKind | null;
  elapsedMs: number;
}

/** With the clock's part in it, if the player wants that. */
export const scoreOnShow = ({ score, scoreKind, elapsedMs }: Scored, won: boolean): number =>
  isTimed(scoreKind) ? timedScore(score, elapsedMs, won) : score;

export const bestOnShow = (tally: Tally, kind: ScoreKind): number | null =>
  isTimed(kind) ? tally.bestTimedScore : tally.bestScore;

/** It is both a score and a statistic, so hiding either hides it. */
export const showsBankroll = (): boolean =>
  settings.value.showScore && settings.value.showStatistics;

/** Null before the first game for stakes. It is asked for again whenever `inputs` change. */
export const useBankroll = (inputs: readonly unknown[]): number | null | undefined =>
  useAnswer(async () => {
    const answer = await bridge.call('statistics', { scope: 'standard' });
    return answer.ok ? succeed(answer.value.tally.bankroll) : answer;
  }, inputs);

/** Whether the game on the table, if it is for stakes, will count towards the bankroll. */
export function isTableBanked(): boolean {
  const { game, houseRules, deal, extra } = view.value;
  return !extra && isBanked({ variant: variantKey(game, houseRules), deal });
}
