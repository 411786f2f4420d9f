import { timedScore } from '../rules/scores/clock';
import { isBetterScore, type ScoreKind } from '../rules/scores/scorecard';
import type { GameRecord } from './game-record';
import { gainOf, isCleanWin, isForStakes, maySetBests } from './standing';

export interface Tally {
  played: number;
  /** Without help that sees every card. */
  won: number;
  assistedWins: number;
  /** Those of `won` that took no hint and no undo. */
  cleanWins: number;
  streak: number;
  longestStreak: number;
  /** These two are of wins that may set bests, and null until there is one. */
  bestTimeMs: number | null;
  fewestMoves: number | null;
  /** Of games won or lost that may set bests. They mean something only within one variant. */
  bestScore: number | null;
  bestTimedScore: number | null;
  /** What `bestScore` is counted in. */
  bestScoreKind: ScoreKind | null;
  /** Null unless some of the games were played for stakes. */
  bankroll: number | null;
}

export const emptyTally = (): Tally => ({
  played: 0,
  won: 0,
  assistedWins: 0,
  cleanWins: 0,
  streak: 0,
  longestStreak: 0,
  bestTimeMs: null,
  fewestMoves: null,
  bestScore: null,
  bestTimedScore: null,
  bestScoreKind: null,
  bankroll: null,
});

/** Records must come in the order in which they ended. */
export function addToTally(tally: Tally, record: GameRecord, countsMoney = true): void {
  tally.played++;
  if (countsMoney && isForStakes(record)) tally.bankroll = (tally.bankroll ?? 0) + gainOf(record);
  if (!record.won) {
    tally.streak = 0;
  } else if (record.assisted) {
    tally.assistedWins++;
  } else {
    tally.won++;
    tally.longestStreak = Math.max(tally.longestStreak, ++tally.streak);
    if (isCleanWin(record)) tally.cleanWins++;
  }
  if (maySetBests(record)) addToBests(tally, record);
}

function addToBests(tally: Tally, { won, elapsedMs, moveCount, score, scoreKind }: GameRecord) {
  if (won) {
    tally.bestTimeMs = Math.min(tally.bestTimeMs ?? Infinity, elapsedMs);
    tally.fewestMoves = Math.min(tally.fewestMoves ?? Infinity, moveCount);
  }
  if (scoreKind === null) return;
  if (tally.bestScore === null || isBetterScore(scoreKind, score, tally.bestScore)) {
    tally.bestScore = score;
    tally.bestScoreKind = scoreKind;
  }
  if (scoreKind === 'standard') {
    tally.bestTimedScore = Math.max(tally.bestTimedScore ?? 0, timedScore(score, elapsedMs, won));
  }
}
