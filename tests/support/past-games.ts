import { seededRandom } from '#shared/cards/shuffle';
import { scoreAfter } from '#shared/play/score';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { playLine } from '#shared/rules/read-move';
import { opening, wonDeal } from '../../build/solver/easy-deals';
import { writeBackup } from '../../src-main/services/backup/backup-file';

/** A win of that variant, and the same game given up at several points. */
function endings(variant) {
  const { deal, line } = wonDeal(variant, 40_417);
  return [1, 1, 1, 0.3, 0.5, 0.7].map((share) => {
    const moves = line.slice(0, Math.ceil(line.length * share));
    const position = opening(variant, deal);
    const { ruleset } = position;
    const score = scoreAfter(
      ruleset,
      numberedDeal(ruleset, deal),
      unwrap(playLine(position, moves)),
    );
    return {
      variant,
      deal,
      won: share === 1,
      moveCount: moves.length,
      score,
      scoreKind: ruleset.score.kind,
      origins: 'p'.repeat(moves.length),
      moves: moves.join(' '),
    };
  });
}

const VARIANTS = 'klondike klondike-draw-3 freecell klondike-vegas golf yukon klondike.d2'.split(
  ' ',
);

/** Games whose moves really replay, spread over the days before `until`. */
export function pastGames(count, { until = Date.now(), days = 3650, variants = VARIANTS } = {}) {
  const random = seededRandom(count);
  const kinds = variants.map(endings);
  const hex = (digits) => Array.from({ length: digits }, () => random(16).toString(16)).join('');
  return Array.from({ length: count }, () => {
    const ending = kinds[random(random(kinds.length) + 1)][random(6)];
    const elapsedMs = ending.moveCount * (1500 + random(3000));
    const endedAt = until - random(days * 86_400) * 1000;
    return {
      id: [8, 4, 4, 4, 12].map(hex).join('-'),
      daily: null,
      assisted: random(15) === 0,
      hints: elapsedMs % 3 === 0 ? elapsedMs % 7 : 0,
      undos: elapsedMs % 2 === 0 ? elapsedMs % 9 : 0,
      startedAt: endedAt - elapsedMs,
      endedAt,
      elapsedMs,
      ...ending,
    };
  });
}

/** The text of a backup that holds nothing but what is given. */
export const backupOf = (content) =>
  writeBackup({
    settings: {},
    favourites: [],
    recent: [],
    daily: {},
    gamesInProgress: [],
    results: [],
    ...content,
  });
