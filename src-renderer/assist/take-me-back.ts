import { CircleCheck, CircleQuestionMark, CircleX, Rewind } from 'lucide-preact';
import type { LosingMove } from '#shared/bridge/assist';
import { bridge } from '../bridge/client';
import { countOf } from '../text/format';
import { table, view } from '../state/table';
import { ask, report } from './asking';
import { moveWords } from './move-words';
import { advice, type Report } from './state';

const STAYING = {
  'still-winnable': {
    icon: CircleCheck,
    text: 'You can still win from here.',
    offers: ['showMe'],
  },
  'never-winnable': {
    icon: CircleX,
    text: 'This deal could not be won, however it was played.',
    offers: ['newDeal'],
  },
  'not-found': {
    icon: CircleQuestionMark,
    text: 'The solver found no win from any point that it tried.',
    detail: 'There may still be one. Your game is as you left it.',
  },
} satisfies Record<string, Report>;

/** "Move the…" becomes "moving the…". */
const asDeed = (words: string) => words.toLowerCase().replace(/^(\w+?)e?\b/, '$1ing');

function explain(lostBy: LosingMove | null): string {
  if (!lostBy) return 'The solver could not tell whether your next move lost it.';
  const deed = asDeed(moveWords(lostBy.move, view.value));
  return {
    move: `The game was lost by ${deed}.`,
    automatic: `The game was lost by the auto-move that came after ${deed}.`,
    turn: `The game was lost by ${deed}, or by the auto-move after it.`,
  }[lostBy.blame];
}

export async function takeMeBack(): Promise<void> {
  advice.value = null;
  const way = await ask(bridge.call('takeMeBack'), 'Looking back for the last chance to win…');
  if (!way) return;
  if (way.kind !== 'rewound') return report(STAYING[way.kind]);
  report({
    icon: Rewind,
    text: `You can win from here, ${countOf(way.movesBack, 'move')} back.`,
    detail: explain(way.lostBy),
    offers: ['showMe'],
  });
  if (way.lostBy) table.peek()?.suggest(way.lostBy.move);
}
