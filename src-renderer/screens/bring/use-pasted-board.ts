import { useLayoutEffect, useState } from 'preact/hooks';
import type { BroughtDeal } from '#shared/boards/brought-deal';
import { BOARD_TOO_LARGE, MAX_BOARD_SIZE } from '#shared/boards/limits';
import { isGameFile } from '#shared/games/own/game-file';
import { message } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';
import { bridge } from '../../bridge/client';
import { readText } from '../../bridge/read-text';
import { closeScreens } from '../../state/screens';

/** Half a card is no fault while it is being typed. */
const TYPING_MS = 350;

/** Enough of a backup to hold the name of its format. */
const HEAD_BYTES = 200;

/** Any file that is dropped on the window comes here. */
async function readFile(file: File): Promise<Result<string>> {
  if (file.type.startsWith('image/')) return fail(message('bring-is-picture'));
  const head = await readText(file.slice(0, HEAD_BYTES), HEAD_BYTES, BOARD_TOO_LARGE);
  if (head.ok && head.value.includes('"baize-backup"')) return fail(message('bring-is-backup'));
  return readText(file, MAX_BOARD_SIZE, BOARD_TOO_LARGE);
}

export type PastedBoard = ReturnType<typeof usePastedBoard>;

/** A board's text, and the deals that it may be. `arrival` was pasted or dropped on the page. */
export function usePastedBoard(arrival: string | File | undefined) {
  const [entry, setEntry] = useState({ text: '', delay: 0 });
  const [reading, setReading] = useState<{ of: object; deals: Result<BroughtDeal[]> }>();
  const [chosenGame, chooseGame] = useState<string>();

  /** Whatever has been typed stays. */
  const refuse = (failure: Result<never>) => setReading({ of: entry, deals: failure });

  function write(text: string, isTyped = false) {
    if (text.length > MAX_BOARD_SIZE) return refuse(fail(BOARD_TOO_LARGE));
    if (!isTyped && isGameFile(text)) {
      closeScreens('bringDeal');
      return void import('../own-games/files').then(({ openGameText }) => openGameText(text));
    }
    setEntry({ text, delay: isTyped ? TYPING_MS : 0 });
    if (text.trim() === '') setReading(undefined);
  }

  async function take(given: string | File) {
    const text = typeof given === 'string' ? succeed(given) : await readFile(given);
    if (!text.ok) return refuse(text);
    write(text.value);
  }

  useLayoutEffect(() => {
    if (arrival !== undefined) void take(arrival);
  }, [arrival]);

  useLayoutEffect(() => {
    let isWanted = entry.text.trim() !== '';
    async function read() {
      const deals = isWanted && (await bridge.call('readBoard', { text: entry.text }));
      if (deals && isWanted) setReading({ of: entry, deals });
    }
    const timer = setTimeout(() => void read(), entry.delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [entry]);

  const deals = reading?.deals.ok ? reading.deals.value : [];
  return {
    text: entry.text,
    write,
    take,
    error: reading?.deals.ok === false ? reading.deals.error : undefined,
    deals,
    deal: deals.find(({ game }) => game === chosenGame) ?? deals.at(0),
    /** What is on show was read from an earlier text. */
    isStale: reading?.of !== entry,
    chooseGame,
  };
}
