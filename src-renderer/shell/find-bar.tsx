import './find-bar.css';
import { X } from 'lucide-preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { rankIndex, rankName, suitName } from '#shared/cards/words';
import { english } from '#shared/messages/english';
import { IconButton } from '../components/button';
import { letteringOf } from '../deck/lettering';
import { SUIT_PATHS } from '../deck/signs';
import { keyOf } from '../presses/keys';
import { finderCalls } from '../state/finder';
import { openScreens } from '../state/screens';
import { settings } from '../state/settings';
import { table, view } from '../state/table';
import type { Sought } from '../table/scene/tints';
import { t, worded } from '../text/words';

const RANKS = [...Array(13).keys()];
const TEN = 9;
const STEPS: Record<string, [part: keyof Sought, count: number, step: number] | undefined> = {
  ArrowLeft: ['rank', 13, -1],
  ArrowRight: ['rank', 13, 1],
  ArrowUp: ['suit', 4, -1],
  ArrowDown: ['suit', 4, 1],
};

/** Round the choices, with "any" between the last and the first. */
function stepped(choice: number | undefined, count: number, step: number): number | undefined {
  const next = ((choice ?? count) + step + count + 1) % (count + 1);
  return next === count ? undefined : next;
}

/** By the letter on the cards, or else by the English one in that key's place. */
function rankTyped(event: KeyboardEvent, letters: string[]): number {
  const [typed, key] = [event.key.toUpperCase(), keyOf(event).toUpperCase()];
  if (letters.includes(typed)) return letters.indexOf(typed);
  if (['1', '0', 'T'].includes(key)) return TEN;
  return RANKS.findIndex((rank) => english.format(rankIndex(rank)) === key);
}

function close(): void {
  finderCalls.value = 0;
  table.peek()?.focus();
}

/** The table has the first claim on Escape, to put back a card. */
function closeOnEscape(event: KeyboardEvent): void {
  if (event.key === 'Escape' && !event.defaultPrevented && openScreens.peek().length === 0) close();
}

/** Lights a rank, a suit or one card for as long as it is open, while play goes on. */
export function FindBar() {
  const bar = useRef<HTMLDivElement>(null);
  const [sought, setSought] = useState<Sought>({});
  const [count, setCount] = useState(0);
  const letters = RANKS.map(rankIndex).map(letteringOf(settings.value.cardLetters));
  const choose = (part: keyof Sought, choice?: number) =>
    setSought((before) => ({ ...before, [part]: choice }));

  useLayoutEffect(() => bar.current?.focus(), [finderCalls.value]);
  useEffect(() => setCount(table.peek()?.find(sought) ?? 0), [sought, view.value]);
  useEffect(() => {
    addEventListener('keydown', closeOnEscape);
    return () => {
      removeEventListener('keydown', closeOnEscape);
      table.peek()?.find({});
    };
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [rank, move] = [rankTyped(event, letters), STEPS[event.key]];
    if (rank >= 0) choose('rank', rank);
    else if (move) {
      const [part, choices, step] = move;
      setSought((before) => ({ ...before, [part]: stepped(before[part], choices, step) }));
    } else if (event.key === 'Enter' && event.target === bar.current) table.peek()?.focus();
    else return;
    event.preventDefault();
  }

  const toggle = (part: keyof Sought, choice: number, name: string) => ({
    'aria-label': name,
    'aria-pressed': sought[part] === choice,
    tabIndex: -1,
    onClick: () => choose(part, sought[part] === choice ? undefined : choice),
  });
  const isAsked = sought.rank !== undefined || sought.suit !== undefined;
  return (
    <div
      ref={bar}
      class="find-bar"
      role="application"
      aria-label={t('find-title')}
      aria-description={t('find-keys')}
      title={t('find-keys')}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <span class="find-result">{isAsked ? t('find-count', { count }) : t('find-prompt')}</span>
      {RANKS.map((rank) => (
        <button key={rank} type="button" {...toggle('rank', rank, worded(rankName(rank)))}>
          {letters[rank]}
        </button>
      ))}
      <span class="find-gap" />
      {SUIT_PATHS.map((path, suit) => (
        <button key={path} type="button" {...toggle('suit', suit, worded(suitName(suit)))}>
          <svg viewBox="-52 -52 104 104" aria-hidden="true">
            <path d={path} />
          </svg>
        </button>
      ))}
      <span class="find-end">
        <IconButton icon={X} label={t('find-close')} onClick={close} />
      </span>
    </div>
  );
}
