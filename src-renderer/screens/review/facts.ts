// What is said of one move of a reviewed game. It follows from the moves, so none of it is kept.
import { idOf, isUnseen } from '#shared/cards/card';
import { cardName } from '#shared/cards/words';
import type { Message } from '#shared/messages/message';
import { positionView } from '#shared/play/position-view';
import { positionAt, type Line } from '#shared/review/line';
import type { Mistake } from '#shared/review/review';
import { formatMove } from '#shared/rules/notation';
import type { Position } from '#shared/rules/position';
import { playLine } from '#shared/rules/read-move';
import { beliefOf, untilNews } from '#shared/solver/hints/belief';
import { reasonFor } from '#shared/solver/hints/reasons';
import { moveWords } from '../../assist/move-words';

export interface ToldMove {
  move: string;
  words: Message;
}

export interface MistakeFacts {
  made: ToldMove;
  /** Absent only from a kept review that has been tampered with. */
  better?: ToldMove & { reason: Message };
}

export function factsOfMistake(line: Line, { at, better }: Mistake): MistakeFacts {
  const position = positionAt(line, at);
  const view = positionView(position, line.ruleset.score.open(position));
  const told = (move: string) => ({ move, words: moveWords(move, view) });
  const made = told(formatMove(line.ruleset.piles, line.moves[at]));
  const belief = beliefOf(position);
  const spelt = better.split(' ');
  const plan = playLine(position, spelt);
  if (!plan.ok) return { made };
  const reason = reasonFor(belief, untilNews(belief, plan.value));
  return { made, better: { ...told(spelt[0]), reason } };
}

const cardsOf = (position: Position) =>
  position.ruleset.piles.names.flatMap((_, pile) => position.cards(pile));

/** The card that a move showed for the first time, if it showed just one. */
export function cardShownBy(line: Line, at: number): Message | undefined {
  const unseen = new Set(cardsOf(positionAt(line, at)).filter(isUnseen).map(idOf));
  const shown = cardsOf(positionAt(line, at + 1)).filter(
    (card) => !isUnseen(card) && unseen.has(idOf(card)),
  );
  return shown.length === 1 ? cardName(shown[0]) : undefined;
}
