// Scores in the language on show. Like `t`, these are called while rendering.
import type { GameRecord } from '#shared/records/game-record';
import type { ScoreKind } from '#shared/rules/scores/scorecard';
import { formatFacts, formatMoney, formatSigned } from './format';
import { t } from './words';

export const formatScore = (kind: ScoreKind, score: number): string =>
  kind === 'money' ? formatMoney(score) : formatSigned(score);

export function scoreLabel(kind: ScoreKind): string {
  if (kind === 'money') return t('figure-money');
  return kind === 'strokes' ? t('figure-strokes') : t('figure-score');
}

/** As in "2 hints · 1 undo". Empty if there were none, or they were not counted. */
export const formatHelp = ({ hints, undos }: Pick<GameRecord, 'hints' | 'undos'>): string =>
  formatFacts(
    hints ? t('score-hints', { count: hints }) : null,
    undos ? t('score-undos', { count: undos }) : null,
  );
