import { faceOf, idOf, isFaceDown, rankOf, suitOf } from '../cards/card';
import { legalMoves } from '../rules/legal-moves';
import { longestGroup } from '../rules/mechanisms/groups';
import { heapOf } from '../rules/mechanisms/heap';
import { checkStock } from '../rules/mechanisms/stock';
import { cardCountOf, FROM_BOTTOM, fromOf, kindOf, toOf, type Move } from '../rules/move';
import { MOVE_KINDS, pickedIn } from '../rules/move-kinds';
import { formatMove } from '../rules/notation';
import type { Piles } from '../rules/piles';
import type { Position } from '../rules/position';
import { ALL_FACES } from '../rules/relation';
import type { Scorecard } from '../rules/scores/scorecard';
import { supermoves } from './supermoves';
import type { MoveView, PileView, Placeholder, PositionView } from './view';

export function positionView(position: Position, { score, run }: Scorecard): PositionView {
  const { piles, passes, redeals, stockUse, redeal, traits } = position.ruleset;
  const left = (count: number) => (count === Infinity ? 'unlimited' : count);
  const prompt = position.ruleset.prompts.map((ask) => ask(position)).find(Boolean);
  const turnsOver = stockUse !== undefined && stockUse.spent.length > 0;
  return {
    piles: pileViews(position),
    moves: legalMoves(position).map((move) => offeredView(position, move)),
    score,
    scoreKind: position.ruleset.score.kind,
    run: run ?? null,
    supermoves: supermoves(position).map(({ move }) => moveView(piles, move)),
    passesLeft: turnsOver ? left(passes - position.pass - 1) : null,
    redealsLeft: redeal ? left(redeals - position.redeals) : null,
    ...(!traits.hasHomes && { foundationHolds: 'discards' as const }),
    ...(traits.dealsTo === 'foundation' && { foundationHolds: 'draws' as const }),
    ...(prompt && { prompt }),
  };
}

export function pileViews(position: Position): PileView[] {
  const { piles, hooks } = position.ruleset;
  return piles.names.map((name, pile) => ({
    name,
    role: piles.roles[pile],
    cards: position
      .cards(pile)
      .map((card) => ({ id: idOf(card), face: isFaceDown(card) ? null : faceOf(card) })),
    placeholder: placeholderOf(position, pile),
    ...noteOn(position, pile),
    ...groupOn(position, pile),
    ...(hooks[pile].tallies && { tallies: hooks[pile].tallies(position, pile) }),
    ...(hooks[pile].spread && {
      spread: Math.min(hooks[pile].spread(position), position.height(pile)),
    }),
  }));
}

function noteOn(position: Position, pile: number): Pick<PileView, 'note'> {
  const note = position.ruleset.hooks[pile].note?.(position, pile);
  return note ? { note } : {};
}

function groupOn(position: Position, pile: number): Pick<PileView, 'group'> {
  const { rules, piles } = position.ruleset;
  if (piles.roles[pile] !== 'tableau' || rules.tableau?.play) return {};
  const group = longestGroup(position, pile);
  const beneath = position.cards(pile).slice(0, -group);
  return beneath.some((card) => !isFaceDown(card)) ? { group } : {};
}

function offeredView(position: Position, move: Move): MoveView {
  const { piles } = position.ruleset;
  const view = moveView(piles, move);
  const picked = pickedIn(position, move);
  if (!picked) return view;
  const cards = picked.cards.map(idOf);
  return {
    ...view,
    kind: 'set',
    from: null,
    to: piles.names[picked.to],
    count: cards.length,
    cards,
  };
}

export function moveView(piles: Piles, move: Move): MoveView {
  const { gesture, alone } = MOVE_KINDS[kindOf(move)];
  const goesTo = gesture === 'set' && kindOf(move) !== FROM_BOTTOM ? heapOf({ piles }) : toOf(move);
  const namesPiles = gesture === 'transfer' || gesture === 'pair';
  return {
    move: formatMove(piles, move),
    kind: gesture,
    from: namesPiles ? piles.names[fromOf(move)] : null,
    to: namesPiles || gesture === 'set' ? piles.names[goesTo] : null,
    count: cardCountOf(move),
    ...(alone && { alone }),
  };
}

/** What the place would show if the pile were empty, as it is while its cards are in the air. */
function placeholderOf(position: Position, pile: number): Placeholder {
  const mark = position.mark();
  const { stock } = position.ruleset.piles;
  position.takeAll(pile);
  const canRecycle = pile === stock && !checkStock(position);
  const placeholder: Placeholder = canRecycle ? { kind: 'recycle' } : takesWhat(position, pile);
  position.rewind(mark);
  return placeholder;
}

function takesWhat(position: Position, pile: number): Placeholder {
  const { wants, sign } = position.ruleset.hooks[pile];
  const words = sign?.(position, pile);
  if (words) return { kind: 'words', words };
  const faces = ALL_FACES.filter((face) => wants(position, pile, face));
  if (faces.length === 0) return { kind: 'closed' };
  const rank = rankOf(faces[0]);
  if (faces.some((face) => rankOf(face) !== rank)) return { kind: 'any' };
  return faces.length === 1
    ? { kind: 'rank', rank, suit: suitOf(faces[0]) }
    : { kind: 'rank', rank };
}
