import { batch, computed, effect, signal } from '@preact/signals';
import type { TableUpdate, TableView } from '#shared/bridge/table';
import { message, type Text } from '#shared/messages/message';
import { unwrap, type Reply } from '#shared/result';
import { bridge } from '../bridge/client';
import { divertPresses } from '../presses/guard';
import { mountTable } from '../table/table';
import type { Table } from '../table/table-api';
import { games } from './games';
import { hint, isRunOfDraws } from './hint';
import { followOwnPictures } from './own-pictures';
import { clearRemark, remark, say, sayFailure } from './remark';
import { openScreens } from './screens';
import { settings } from './settings';
import { tableGameOf } from './table-game';

// Nothing is rendered until `followTable` has set it.
const latest = signal<TableUpdate>(undefined!);

export const latestUpdate = computed(() => latest.value);
export const view = computed((): TableView => latest.value.view);
const gameId = computed(() => view.value.game);
const revision = computed(() => view.value.revision);
/** Under the rules that it was dealt by. */
export const currentGame = computed(() =>
  unwrap(games.value.atRevision(gameId.value, revision.value)),
);

const tableGame = () => tableGameOf(currentGame.peek(), latest.peek().plan);

/** The canvas, once it is ready. */
export const table = signal<Table | null>(null);

const isCelebrating = signal(false);
/** The game is won, and its celebration is over. */
export const celebrated = signal(false);

/** Reads sentences to screen readers. */
export const announce = (...sentences: Text[]): void => table.peek()?.announce(...sentences);

/** Calls are answered in order, so the last stands for all. */
let lastCall: Promise<unknown> = Promise.resolve();
let callsUnderWay = 0;

/** Resolves once `view` shows all that the player has done so far. */
export const tableAnswered = (): Promise<unknown> => lastCall;

export function followTable(first: TableUpdate): void {
  show(first);
  bridge.on('table', show);
}

function show(update: TableUpdate): void {
  batch(() => {
    latest.value = update;
    if (update.cause !== 'status') clearRemark();
    if (update.cause !== 'status' || update.view.paused) hint.value = null;
    if (update.view.status !== 'won') celebrated.value = false;
    else if (update.cause === 'resume') celebrated.value = true;
  });
  table.peek()?.show(update, tableGame());
}

/** Shows what a call on the table brings, or why it was refused. Tells whether it was taken. */
export async function act(call: Promise<Reply<TableUpdate>>): Promise<boolean> {
  lastCall = call;
  callsUnderWay++;
  const result = await call;
  callsUnderWay--;
  if (result.ok) show(result.value);
  else sayFailure(result);
  return result.ok;
}

/** A double click on the stock must not draw past the card that its first half drew to. */
const DOUBLE_CLICK_MS = 400;
let lastRun = { move: '', at: -Infinity };

/** After a hint to draw several times, one draw by the player stands for them all. */
async function play(move: string): Promise<boolean> {
  const isEcho = move === lastRun.move && performance.now() - lastRun.at < DOUBLE_CLICK_MS;
  if (isEcho && !hint.peek()) return true;
  const shown = callsUnderWay === 0 ? hint.peek() : null;
  if (shown?.move !== move || !isRunOfDraws(shown)) return act(bridge.call('play', { move }));
  lastRun = { move, at: performance.now() };
  hint.value = null;
  return act(bridge.call('playHint'));
}

function celebrating(isOn: boolean): void {
  batch(() => {
    isCelebrating.value = isOn;
    celebrated.value = !isOn && view.value.status === 'won';
  });
}

/** Any click or key ends a celebration and does nothing else, and a screen over it ends it too. */
function watchCelebration(mounted: Table): void {
  effect(() => {
    if (!isCelebrating.value) return undefined;
    if (openScreens.value.length > 0) return mounted.skipCelebration();
    return divertPresses(() => mounted.skipCelebration());
  });
}

export async function layTable(container: HTMLElement): Promise<void> {
  const { cause } = latest.value;
  await followOwnPictures();
  const mounted = await mountTable(container, settings.value, {
    play,
    tap: (card) => act(bridge.call('tap', { card })),
    refuse: say,
    celebrating,
  });
  table.value = mounted;
  // Other updates may have come in the meantime, but to the canvas this is still the first.
  mounted.show({ cause, steps: [], view: view.value }, tableGame());
  settings.subscribe((changed) => mounted.configure(changed));
  effect(() => {
    if (remark.value) announce(remark.value.text);
  });
  computed(() => openScreens.value.length > 0 || view.value.paused).subscribe(
    (isCovered) => isCovered && mounted.hush(),
  );
  watchCelebration(mounted);
  mounted.focus();
  // The table's own name and description may go unread when it has the focus from the start.
  announce(message('table-how-to-play'));
}
