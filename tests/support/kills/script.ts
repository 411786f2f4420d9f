import { FELTS } from '#shared/bridge/looks';
import { CATALOGUE, findGame } from '#shared/games/catalogue';
import { withHouseRules } from '#shared/games/house-rules';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { formatMove } from '#shared/rules/notation';
import { openingPosition } from '#shared/rules/opening';
import { compile } from '#shared/rules/ruleset';
import { solve } from '#shared/solver/solve';
import { createServices } from '../../../src-main/services/create-services';
import { LanguageInUse } from '../../../src-main/services/language';
import { memoryStorage } from '../memory-storage';
import { factsOf, tableFacts } from '../../../build/release/facts';

const GAMES = ['klondike', 'golf', 'freecell', 'black-hole', 'trigon'];
const FIRST_DAILY = Date.UTC(2026, 0, 1);
const DAY_MS = 86_400_000;

function winningLine({ game, deal }): string[] | undefined {
  const ruleset = compile(withHouseRules(findGame(game), {}));
  const position = openingPosition(ruleset, numberedDeal(ruleset, deal));
  const { verdict, moves } = solve(position, { maxNodes: 50_000 });
  return verdict === 'winnable' ? moves.map((move) => formatMove(ruleset.piles, move)) : undefined;
}

/** Plays the deal on the table to a win if it can, with a detour now and then. */
function* playOut(view, below) {
  const line = winningLine(view);
  if (!line) return yield* view.moves.slice(0, 1).map(({ move }) => ['play', { move }]);
  for (const [made, move] of line.entries()) {
    const detour = made === 0 ? -1 : below(30);
    if (detour === 0) {
      const depth = 1 + below(Math.min(made, 40));
      for (const name of ['undo', 'redo']) for (let step = 0; step < depth; step++) yield [name];
    }
    if (detour === 1) yield* [['restart'], ['undo']];
    if (detour === 2) yield ['changeSettings', { felt: FELTS[below(5)], sound: below(2) === 0 }];
    if (detour === 3) yield ['setFavourite', { game: GAMES[below(5)], favourite: below(2) === 0 }];
    if (detour === 4 && !view.daily) {
      yield ['newDeal', { game: 'smokey', deal: 1 + below(1000) }];
      yield ['play', { move: 's' }];
      yield ['switchGame', { game: view.game }];
    }
    yield ['play', { move }];
  }
  // Winning the same attempt again must not count again.
  if (below(3) === 0) yield* [['undo'], ['redo']];
}

function* sitting(below) {
  yield ['changeSettings', { autoMove: 'off' }];
  for (const game of [...GAMES, 'smokey']) yield ['newDeal', { game, deal: 1 }];
  for (let round = 0; ; round++) {
    const day = FIRST_DAILY + Math.floor(round / 3) * DAY_MS;
    const { view } = yield round % 3 === 1 && day < Date.now() - DAY_MS
      ? ['playDaily', { date: new Date(day).toISOString().slice(0, 10) }]
      : ['newDeal', { game: GAMES[(round + 1) % GAMES.length], deal: 1 + below(100_000) }];
    yield* playOut(view, below);
  }
}

/** The calls that set the scene, to be made before the first kill. */
export const OPENING_STEPS = GAMES.length + 2;

/**
 * An endless run of calls, each with what must be true after it. That comes from the same services
 * in this process, which use no files and are never killed; the wins are counted here.
 */
export function openScript(below: (limit: number) => number) {
  const services = createServices({
    games: CATALOGUE,
    words: new LanguageInUse(),
    openStorage: () => memoryStorage(),
    emit() {},
    now: Date.now,
    startWorker() {
      throw new Error('The script needs no solver thread.');
    },
  });
  const calls = sitting(below);
  const steps = [];
  const won = new Set();
  let answer;
  return {
    steps,
    close: () => services.close(),
    async extendTo(length: number) {
      while (steps.length < length) {
        const [name, argument] = calls.next(answer).value;
        answer = unwrap(await services.dispatch(name, argument));
        const { view } = answer;
        const isWin = view?.status === 'won' && !won.has(view.attempt);
        if (isWin) won.add(view.attempt);
        const facts = await factsOf((...call) => services.dispatch(...call));
        const table = view && tableFacts(view);
        steps.push({ name, argument, table, facts, isWin, wins: won.size });
      }
    },
  };
}
