import { CircleCheck, CircleQuestionMark, CircleX, Rewind } from 'lucide-preact';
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

export async function takeMeBack(): Promise<void> {
  advice.value = null;
  const way = await ask(bridge.call('takeMeBack'), message('way-back-waiting'));
  if (!way) return;
  if (way.kind !== 'rewound') return report(STAYING[way.kind]);
  const { lostBy, movesBack: moves } = way;
  const loss = lostBy && (await ask(bridge.call('explainLoss'), message('way-back-waiting')));
  if (loss === undefined) return;
  const explained = loss?.kind === 'explained' ? loss : undefined;
  const better = explained?.better;
  report({
    icon: Rewind,
    text: better
      ? message('way-back-rewound-to', { moves, move: moveWords(better, view.value) })
      : message('way-back-rewound', { moves }),
    detail: lostBy
      ? message('way-back-blame', {
          blame: explained?.isFairGuess ? 'guess' : lostBy.blame,
          move: moveWords(lostBy.move, view.value),
        })
      : message('way-back-blame-unknown'),
    offers: ['showMe'],
  });
  if (lostBy) table.peek()?.mark({ made: lostBy.move, better });
}
