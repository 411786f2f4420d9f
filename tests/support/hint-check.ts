import { faceOf, idOf, isUnseen } from '#shared/cards/card';
import { seededRandom, shuffled, type Random } from '#shared/cards/shuffle';
import type { Game } from '#shared/games/game';
import { autoMoves, type AutoMoveMode } from '#shared/play/auto-move';
import { DeadEndSearch } from '#shared/play/dead-end';
import { numberedDeal, type Deal } from '#shared/rules/deal';
import { fingerprint } from '#shared/rules/fingerprint';
import { legalMoves } from '#shared/rules/legal-moves';
import { STOCK_MOVE, type Move } from '#shared/rules/move';
import { formatMove } from '#shared/rules/notation';
import { openingPosition } from '#shared/rules/opening';
import type { Position } from '#shared/rules/position';
import { playLine } from '#shared/rules/read-move';
import { compile } from '#shared/rules/ruleset';
import { shuffles } from '#shared/rules/traits';
import { Adviser } from '#shared/solver/hints/adviser';
import { inEnglish } from '#shared/solver/hints/hint';
import { hintOf, rulesToAdviseBy } from '#shared/solver/hints/hinter';
import { History } from '#shared/solver/hints/history';
import type { NodeLimits } from '#shared/solver/hints/limits';

/** The promises that hints make do not depend on how hard they think. */
export const SLIGHT_LIMITS: NodeLimits = {
  lookahead: 40,
  judged: 4,
  playouts: 50,
  klondike: 200,
  solving: 400,
  deadEnd: 200,
};

export interface Walk {
  deal: number;
  limits: NodeLimits;
  autoMove: AutoMoveMode;
  /** Random moves made before the first hint. */
  ownMoves: number;
  mostHints: number;
  /** One hint in this many is asked for again, afresh and with the unseen cards reshuffled. */
  askAgainEvery: number;
}

/** The same deal, but for the order of the cards that are still unseen. */
export function withUnseenReshuffled(deal: Deal, position: Position, random: Random): Deal {
  const cards = position.ruleset.piles.names.flatMap((_, pile) => position.cards(pile));
  const unseen = cards.filter(isUnseen);
  const faces = shuffled(unseen.map(faceOf), random);
  const replacements = new Map(unseen.map((card, index) => [idOf(card), faces[index]]));
  let id = 0;
  return deal.map((pile) => pile.map((face) => replacements.get(id++) ?? face));
}

function hintFrom(adviser: Adviser) {
  const advice = adviser.advise();
  return advice && inEnglish(hintOf(advice));
}

/** Follows a game's hints, and gives the first promise that they break. */
export function faultIn(game: Game, walk: Walk, tally = { hints: 0, askedAgain: 0 }) {
  const ruleset = rulesToAdviseBy(compile(game.rules), walk.autoMove);
  const deal = numberedDeal(ruleset, walk.deal);
  const random = seededRandom(walk.deal);
  const history = new History(openingPosition(ruleset, deal));
  const adviser = new Adviser(history, walk.limits);
  const { position, moves } = history;
  let hasShuffled = false;
  const play = (move: Move) => {
    hasShuffled ||= shuffles(position, move);
    history.play(move);
    for (const automatic of autoMoves(position, walk.autoMove, move)) history.play(automatic);
  };
  const askAgain = () => {
    // Other cards would have been shuffled differently, so then only the seed to come can change.
    const other = hasShuffled ? deal : withUnseenReshuffled(deal, position, random);
    const replayed = new History(openingPosition(ruleset, other));
    for (const move of moves) replayed.play(move);
    replayed.position.seed ^= 1;
    tally.askedAgain++;
    return hintFrom(new Adviser(replayed, walk.limits));
  };
  const fault = (what: string) => {
    const line = moves.map((move) => formatMove(ruleset.piles, move)).slice(-12);
    return `${game.id} ${walk.deal}, auto-move ${walk.autoMove}, ${walk.ownMoves} own moves: ${what} after ${moves.length} moves (${line.join(' ')})`;
  };

  for (let left = walk.ownMoves; left > 0 && legalMoves(position).length > 0; left--) {
    const legal = legalMoves(position, true);
    play(legal[random(legal.length)] ?? legalMoves(position)[0]);
  }
  const visited = new Set([fingerprint(position)]);
  for (let count = 0; count < walk.mostHints; count++) {
    const hint = hintFrom(adviser);
    if (count % walk.askAgainEvery === 3 && JSON.stringify(askAgain()) !== JSON.stringify(hint)) {
      return fault('the hint changes with the unseen cards, or with being asked afresh');
    }
    if (!hint) break;
    tally.hints++;
    const spelt = hint.moves.map((move) => formatMove(ruleset.piles, move));
    if (hint.moves[0] !== hint.move || !playLine(position.clone(), spelt).ok) {
      return fault('an illegal hint');
    }
    if (
      !/^[A-Z][a-z0-9 ,]{8,70}$/.test(hint.reason) ||
      /undefined|(column|row) \d/.test(hint.reason)
    ) {
      return fault(`the reason "${hint.reason}"`);
    }
    if (
      hint.move === STOCK_MOVE &&
      new DeadEndSearch(position).advance(walk.limits.deadEnd) === 'stuck'
    ) {
      return fault('a draw from a dead stock');
    }
    play(hint.move);
    if (visited.size === visited.add(fingerprint(position)).size) return fault('a repeat');
  }
  return undefined;
}
