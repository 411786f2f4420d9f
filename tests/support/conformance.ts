import { expect } from 'vitest';
import { faceOf, idOf, isFaceDown, isUnseen } from '#shared/cards/card';
import { seededRandom } from '#shared/cards/shuffle';
import { english } from '#shared/messages/english';
import { gesturesOf } from '#shared/play/gestures';
import { Play } from '#shared/play/play';
import { positionView } from '#shared/play/position-view';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { readDeal, spellDeal } from '#shared/rules/deal-cards';
import { fingerprint } from '#shared/rules/fingerprint';
import { cardsToGo, isWon } from '#shared/rules/goal';
import { checkMove, legalMoves } from '#shared/rules/legal-moves';
import { makeMove } from '#shared/rules/make-move';
import { pilesInSet, togetherMove } from '#shared/rules/mechanisms/heap';
import { TRANSFER, transferMove } from '#shared/rules/move';
import { MOVE_KINDS } from '#shared/rules/move-kinds';
import { refusal } from '#shared/rules/refusals';
import { spell } from './arrange';
import { pilesOf, randomMove, stateOf, withOtherHiddenCards } from './random-play';

const MOST_PILES_COMBINED = 18;
const TURNS_BETWEEN_CLOSE_LOOKS = 32;

/** Plays a numbered deal at random, and gives the position that it ends in. */
export function expectToHoldTogether(
  ruleset,
  number,
  { turns = 160, sentence = SOUND_SENTENCE } = {},
) {
  const random = seededRandom(number);
  const play = new Play(ruleset, numberedDeal(ruleset, number));
  const { position } = play;
  const faces = play.deal.flat();
  const states = [];
  for (let turn = 0; ; turn++) {
    states.push(stateOf(position));
    expect(faultInCards(position, faces)).toBeUndefined();
    const move = turn < turns ? randomMove(position, random) : undefined;
    if (move === undefined || turn % TURNS_BETWEEN_CLOSE_LOOKS === 0) {
      const lookalike = withOtherHiddenCards(position, random);
      expectChecksToAgreeWithList(position, lookalike, random, sentence);
      expectDistinctMovesToReachEverything(position);
      expect(JSON.stringify(positionView(lookalike, { score: 0 }))).toBe(
        JSON.stringify(positionView(position, { score: 0 })),
      );
    }
    if (move === undefined) break;
    play.takeTurn([move]);
  }
  expectSaveToRoundTrip(play, states, random);
  expectUndoAndRedoToBeExact(play, states);
  return position;
}

/** `faces` is by card id. */
function faultInCards(position, faces) {
  const { piles, capacities, covers } = position.ruleset;
  const isFound = new Uint8Array(faces.length);
  for (const [pile, cards] of pilesOf(position).entries()) {
    const name = piles.names[pile];
    if (cards.length > capacities[pile]) return `${name} overflows`;
    for (const card of cards) {
      if (isFound[idOf(card)]++ || faces[idOf(card)] !== faceOf(card))
        return `${name} holds a copy`;
      if (isUnseen(card) && !isFaceDown(card)) return `${name} shows an unseen card`;
    }
    const isSealed = piles.roles[pile] === 'reserve' && position.ruleset.rules.reserve?.sealed;
    const mayHideTop =
      pile === piles.stock ||
      (isSealed && cards.length > 1) ||
      covers ||
      ['clock', 'throne'].includes(position.ruleset.rules.goal);
    if (!mayHideTop && cards.length > 0 && isFaceDown(cards.at(-1))) return `${name} is face down`;
  }
  if (isFound.includes(0)) return 'a card is lost';
  return cardsToGo(position) < 0 ? 'the goal is overshot' : undefined;
}

function conceivableMoves(position) {
  const pileCount = position.ruleset.piles.names.length;
  const moves = new Set(setsWorthTrying(position));
  // Most games have no move of a set's kind, and one try shows that they say so.
  const { rules } = position.ruleset;
  const picksCards = gesturesOf(rules).sets || rules.tableau?.bothEnds;
  const otherKinds = MOVE_KINDS.filter(({ code }) => code !== TRANSFER).filter((kind) => {
    moves.add(kind.read([0, pileCount - 1], 1));
    return kind.gesture !== 'set' || picksCards;
  });
  for (let from = 0; from < pileCount; from++) {
    for (let to = 0; to < pileCount; to++) {
      for (const kind of otherKinds) moves.add(kind.read([from, to], 1));
      for (let count = position.height(from) + 1; count > 0; count--) {
        moves.add(transferMove(from, to, count));
        for (const kind of otherKinds) if (kind.alone) moves.add(kind.read([from, to], count));
      }
    }
  }
  return moves;
}

/** Every three or four piles with cards, or where those are too many, the sets near a legal one. */
function setsWorthTrying(position) {
  const { sources, together } = position.ruleset;
  if (!together) return [togetherMove([0, 0, 0])];
  const piles = sources.filter((pile) => position.height(pile) > 0);
  const longer = (sets) =>
    sets.flatMap((set) => piles.filter((pile) => pile >= set.at(-1)).map((pile) => [...set, pile]));
  if (piles.length > MOST_PILES_COMBINED) {
    const legal = legalMoves(position).filter((move) => spell(position, [move])[0].split('+')[2]);
    const rests = legal.map((move) => pilesInSet(move).slice(1));
    return rests.flatMap((rest) => piles.map((pile) => togetherMove([pile, ...rest])));
  }
  const threes = longer(longer(piles.map((pile) => [pile])));
  return [...threes, ...longer(threes)].map(togetherMove);
}

const SOUND_SENTENCE =
  /^[A-Z](?!.*(undefined|NaN|\{| {2}| [.,]|\ba [aeiou]|\ban [^aeiou])).{12,90}\.$/;

function expectChecksToAgreeWithList(position, lookalike, random, sentence) {
  if (isWon(position)) return;
  const allowed = [];
  const refused = new Map();
  for (const move of conceivableMoves(position)) {
    const objection = checkMove(position, move);
    if (!objection) allowed.push(move);
    else if (!refused.get(objection)?.push(move)) refused.set(objection, [move]);
  }
  expect(spell(position, legalMoves(position)).sort()).toEqual(spell(position, allowed).sort());

  const faults = [];
  for (const [objection, moves] of refused) {
    for (let tries = objection === 'misfit' ? 24 : 3; tries > 0; tries--) {
      const move = moves[random(moves.length)];
      const words = english.format(refusal(position, move, objection));
      if (!sentence.test(words)) faults.push(`Unsound: ${words}`);
      const otherwise = english.format(refusal(lookalike, move, checkMove(lookalike, move)));
      if (otherwise !== words) faults.push(`Tells of a hidden card: ${words}`);
    }
  }
  expect(faults).toEqual([]);
}

function expectDistinctMovesToReachEverything(position) {
  const leadsTo = (move) => {
    const mark = position.mark();
    makeMove(position, move);
    const reached = fingerprint(position);
    position.rewind(mark);
    return reached;
  };
  const [all, distinct] = [legalMoves(position), legalMoves(position, true)];
  const reached = new Set([fingerprint(position), ...distinct.map(leadsTo)]);
  const lost = all.filter((move) => !reached.has(leadsTo(move)));
  const invented = distinct.filter((move) => !all.includes(move));
  expect(spell(position, [...lost, ...invented])).toEqual([]);
}

function expectSaveToRoundTrip(play, states, random) {
  const { ruleset } = play.position;
  const save = JSON.parse(JSON.stringify([spellDeal(ruleset, play.deal), play.spellTurns()]));
  const cursor = random(states.length);
  const restored = unwrap(
    Play.restore(ruleset, unwrap(readDeal(ruleset, save[0])), save[1], cursor),
  );
  expect(stateOf(restored.position)).toBe(states[cursor]);
  while (restored.canRedo) restored.redo();
  expect(stateOf(restored.position)).toBe(states.at(-1));
}

function expectUndoAndRedoToBeExact(play, states) {
  const inexact = states.findLastIndex((state, turn) => {
    play.undoTo(turn);
    return stateOf(play.position) !== state;
  });
  expect(inexact).toBe(-1);
  while (play.canRedo) play.redo();
  expect(stateOf(play.position)).toBe(states.at(-1));
}
