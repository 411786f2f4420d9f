import { CircleQuestionMark, CircleX } from 'lucide-preact';
import type { TableUpdate } from '#shared/bridge/table';
import { message } from '#shared/messages/message';
import { bridge } from '../bridge/client';
import { hint } from '../state/hint';
import { settings } from '../state/settings';
import { act, announce, table, view } from '../state/table';
import { ask, report } from './asking';
import { moveWords } from './move-words';
import { advice, solution } from './state';

/** Long enough for a card to land and be seen there. Nobody needs as long to follow a draw. */
const MS_PER_MOVE = { relaxed: 1000, normal: 650, fast: 350, instant: 200 };
const DRAW_SHARE = 0.5;

let timer: ReturnType<typeof setTimeout> | undefined;

/** How many of the solution's moves are on their way to the table. */
let movesUnderWay = 0;

export async function showMe(): Promise<void> {
  hint.value = null;
  // While a new line is looked for, the old one's controls stay in place.
  advice.value = solution() ? { kind: 'solution', moves: [], isRunning: false } : null;
  const found = await ask(bridge.call('findSolution'), message('show-me-waiting'));
  if (!found) return;
  if (found.kind === 'line') return present(found.moves, solution()?.isRunning ?? false);
  const text = message(found.kind === 'lost' ? 'show-me-lost' : 'show-me-not-found');
  const icon = found.kind === 'lost' ? CircleX : CircleQuestionMark;
  report({ icon, text, offers: view.value.moveCount > 0 ? ['takeMeBack'] : ['newDeal'] });
}

/** A player who steps back, or makes a move by hand, is shown the way on from there. */
export function keepSolutionInStep({ cause, view: { status } }: TableUpdate): void {
  if (cause === 'move' && movesUnderWay > 0) return;
  if (cause === 'deal' || cause === 'resume' || status === 'won') advice.value = null;
  else void showMe();
}

export async function playNextMove(keepRunning = false): Promise<void> {
  if (!keepRunning) stopRunning();
  const left = solution()?.moves.length ?? 0;
  if (movesUnderWay >= left) return;
  movesUnderWay++;
  const wasPlayed = await act(bridge.call('playSolutionMove'));
  movesUnderWay--;
  const shown = solution();
  if (shown) present(wasPlayed ? shown.moves.slice(1) : [], shown.isRunning);
}

export function startRunning(): void {
  const shown = solution();
  if (!shown) return;
  advice.value = { ...shown, isRunning: true };
  void playNextMove(true);
}

export function stopRunning(): void {
  clearTimeout(timer);
  const shown = solution();
  if (shown?.isRunning) advice.value = { ...shown, isRunning: false };
}

function present(moves: string[], isRunning: boolean): void {
  clearTimeout(timer);
  advice.value = moves.length > 0 ? { kind: 'solution', moves, isRunning } : null;
  const next = moves.at(0);
  if (next === undefined) return;
  const ms = MS_PER_MOVE[settings.value.animationSpeed];
  if (!isRunning) announce(message('show-me-next-spoken', { move: moveWords(next, view.value) }));
  timer = setTimeout(
    () => {
      if (solution()?.moves !== moves) return;
      if (isRunning) void playNextMove(true);
      else table.peek()?.suggest(next);
    },
    next === 's' ? ms * DRAW_SHARE : ms,
  );
}
