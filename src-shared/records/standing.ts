// What a result counts for.
import type { GameRecord } from './game-record';

/** A game that took more hints than this is partly the hinter's. */
export const MOST_HINTS_FOR_A_BEST = 3;

type Help = Pick<GameRecord, 'assisted' | 'hints' | 'undos'>;

/** Known to have had no hint, no undo and no solver. */
export const isUnaided = ({ assisted, hints, undos }: Help): boolean =>
  !assisted && hints === 0 && undos === 0;

export const isCleanWin = (record: Help & Pick<GameRecord, 'won'>): boolean =>
  record.won && isUnaided(record);

export const maySetBests = ({ assisted, hints }: Omit<Help, 'undos'>): boolean =>
  !assisted && (hints ?? 0) <= MOST_HINTS_FOR_A_BEST;

/** The games that were scored in money before a record said what its score was. */
const FIRST_GAMES_FOR_STAKES = /^(klondike-vegas|casino-klondike|casino-canfield)(\.|$)/;

export const isForStakes = ({ scoreKind, variant }: GameRecord): boolean =>
  scoreKind === null ? FIRST_GAMES_FOR_STAKES.test(variant) : scoreKind === 'money';

/** Help can cost money, or it would be a way out of a losing game, but it cannot earn any. */
export const gainOf = ({ assisted, score }: Pick<GameRecord, 'assisted' | 'score'>): number =>
  assisted ? Math.min(0, score) : score;
