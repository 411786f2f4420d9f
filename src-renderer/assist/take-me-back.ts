import { CircleCheck, CircleQuestionMark, CircleX, Rewind } from 'lucide-preact';
import type { LosingMove } from '#shared/bridge/assist';
import { message } from '#shared/messages/message';
import { bridge } from '../bridge/client';
import { table, view } from '../state/table';
import { ask, report } from './asking';
import { moveWords } from './move-words';
import { advice, type Report } from './state';

const STAYING = {
  'still-winnable': {
    icon: CircleCheck,
    text: message('way-back-still-winnable'),
    offers: ['showMe'],
  },
  'never-winnable': {
    icon: CircleX,
    text: message('way-back-never-winnable'),
    offers: ['newDeal'],
  },
  'not-found': {
    icon: CircleQuestionMark,
    text: message('way-back-not-found'),
    detail: message('way-back-not-found-detail'),
  },
} satisfies Record<string, Report>;

const explain = (lostBy: LosingMove | null) =>
  lostBy
    ? message('way-back-blame', { blame: lostBy.blame, move: moveWords(lostBy.move, view.value) })
    : message('way-back-blame-unknown');

export async function takeMeBack(): Promise<void> {
  advice.value = null;
  const way = await ask(bridge.call('takeMeBack'), message('way-back-waiting'));
  if (!way) return;
  if (way.kind !== 'rewound') return report(STAYING[way.kind]);
  report({
    icon: Rewind,
    text: message('way-back-rewound', { moves: way.movesBack }),
    detail: explain(way.lostBy),
    offers: ['showMe'],
  });
  if (way.lostBy) table.peek()?.suggest(way.lostBy.move);
}
