import { FACE_DOWN, makeFace, UNSEEN } from '#shared/cards/card';
import { seededRandom, shuffled, type Random } from '#shared/cards/shuffle';
import { numberedDeal } from '#shared/rules/deal';
import { fingerprint } from '#shared/rules/fingerprint';
import { isWon } from '#shared/rules/goal';
import { legalMoves } from '#shared/rules/legal-moves';
import { makeMove } from '#shared/rules/make-move';
import { openingPosition } from '#shared/rules/opening';
import { Position } from '#shared/rules/position';
import { compile, type Ruleset } from '#shared/rules/ruleset';
import { Budget } from '#shared/solver/budget';
import { Board, makeMacro, usesStock } from '#shared/solver/klondike/board';
import { FixedCards } from '#shared/solver/klondike/fixed-cards';
import { NEVER, passReaching } from '#shared/solver/klondike/reach';
import { solveKlondike } from '#shared/solver/klondike/solve-klondike';
import { MacroFinder } from '#shared/solver/klondike/macro-finder';
import { klondikeRulesOf } from '#shared/solver/klondike/klondike-rules';
import { winsFrom } from '#shared/solver/solution';
import { rulesetOf } from './arrange';

const BUILDINGS = [
  ['alternate', 'run'],
  ['alternate', 'run'],
  ['color', 'run'],
  ['color', 'suit-run'],
  ['suit', 'run'],
];
const STOCKS = [
  [1, 'unlimited'],
  [3, 'unlimited'],
  [2, 'unlimited'],
  [1, 1],
  [1, 2],
  [3, 1],
  [3, 3],
  [[3, 2, 1], 3],
];

const pick = (items, random: Random) => items[random(items.length)];

function someRules(random: Random, columns?: number): Ruleset {
  const { rules } = rulesetOf('klondike');
  const [suits, groups] = pick(BUILDINGS, random);
  const [draw, passes] = pick(STOCKS, random);
  const piles = columns ? Array(columns).fill('ddddddu') : rules.tableau.piles;
  return compile({
    ...rules,
    tableau: { ...rules.tableau, piles, groups, build: { suits, ranks: 'down' } },
    stock: { to: 'waste', draw, passes },
    takeBack: random(3) > 0,
  });
}

function wander(position: Position, moves: number, random: Random): Position {
  for (let left = moves; left > 0 && legalMoves(position).length > 0; left--) {
    makeMove(position, pick(legalMoves(position, true).concat(legalMoves(position)), random));
  }
  return position.clone();
}

/** Four columns and a short stock, with most cards home, under any rules of the family. */
export function smallKlondike(seed: number): Position {
  const random = seededRandom(seed);
  const position = new Position(someRules(random, 4));
  const { tableau, foundations, stock } = position.ruleset.piles;
  const out = foundations.flatMap((pile, suit) => {
    const height = 5 + random(6);
    for (let rank = 0; rank < height; rank++) position.push(pile, makeFace(rank, suit));
    return Array.from({ length: 13 - height }, (_, index) => makeFace(height + index, suit));
  });
  const cards = shuffled(out, random);
  const facing = () => (random(4) > 0 ? FACE_DOWN | UNSEEN : 0);
  for (const pile of tableau) {
    const [top, ...under] = cards.splice(0, 2 + random(4));
    for (const face of under) position.push(pile, face | facing());
    if (top !== undefined) position.push(pile, top);
  }
  for (const face of cards) position.push(stock, face | FACE_DOWN | UNSEEN);
  return wander(position, random(8), random);
}

/** A whole deal under any rules of the family, some random moves in. */
export function wholeKlondike(seed: number): Position {
  const random = seededRandom(seed);
  const ruleset = someRules(random);
  return wander(openingPosition(ruleset, numberedDeal(ruleset, seed)), random(60), random);
}

/** Tries every move of the engine. Undefined where that takes more than `most` positions. */
export function winnableByMoves(start: Position, most: number): boolean | undefined {
  const position = start.clone();
  const seen = new Set([fingerprint(position)]);
  const levels = [{ mark: 0, moves: legalMoves(position) }];
  while (levels.length > 0 && !isWon(position)) {
    if (seen.size > most) return undefined;
    const { mark, moves } = levels.at(-1);
    position.rewind(mark);
    if (moves.length === 0) levels.pop();
    else {
      makeMove(position, moves.shift());
      if (seen.size === seen.add(fingerprint(position)).size) continue;
      levels.push({ mark: position.mark(), moves: legalMoves(position) });
    }
  }
  return isWon(position);
}

/** Tries every macro of the specialised search, with none of its prunings. */
export function winnableByMacros(position: Position, most: number): boolean | undefined {
  const fixed = new FixedCards(klondikeRulesOf(position.ruleset));
  const finder = new MacroFinder(fixed);
  const boards = [fixed.read(position)];
  const seen = new Set<string>();
  for (let board = boards.pop(); board; board = boards.pop()) {
    if (board.isWon) return true;
    if (seen.size > most) return undefined;
    for (const macro of everyMacro(fixed, finder, board)) {
      const next = new Board().copy(board);
      next.take(fixed, macro);
      const key = Object.values(next).join();
      if (seen.size < seen.add(key).size) boards.push(next);
    }
  }
  return false;
}

function* everyMacro(fixed: FixedCards, finder: MacroFinder, board: Board) {
  const { klondike } = fixed;
  const actions = [5, 4, 2, 3, 1, 0].filter(
    (action) => (action !== 5 || klondike.movesBySuit) && (action !== 4 || klondike.takesBack),
  );
  for (const action of actions) {
    for (const code of klondike.codes.subarray(0, 52)) {
      const macro = makeMacro(action, code);
      if (!finder.allows(board, macro)) continue;
      if (!usesStock(macro)) {
        yield macro;
        continue;
      }
      const before = board.cardsBefore(fixed.places[code]);
      let pass = passReaching(klondike, board, before, board.pass);
      for (; pass !== NEVER; pass = passReaching(klondike, board, before, pass + 1)) {
        yield makeMacro(action, code, klondike.ruleset.passes === Infinity ? 0 : pass);
      }
    }
  }
}

/** Holds the specialised search against a plain one, on the positions of a range of seeds. */
export function crossCheck(positionOf, plainSearch, first: number, count: number, most: number) {
  const result = { winnable: 0, lost: 0, wrongSeeds: [] as number[] };
  for (let seed = first; seed < first + count; seed++) {
    const position = positionOf(seed);
    if (isWon(position)) continue;
    const { verdict, moves } = solveKlondike(
      position,
      new Budget({ maxNodes: most }),
      new Budget({}),
    );
    // A win proves itself, so only a loss needs the plain search.
    const truth = verdict === 'unwinnable' ? plainSearch(position, most) : undefined;
    if (truth === true || (verdict === 'winnable' && !winsFrom(position, moves))) {
      result.wrongSeeds.push(seed);
    } else if (verdict === 'winnable') result.winnable++;
    else if (truth === false) result.lost++;
  }
  return result;
}
