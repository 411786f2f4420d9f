import { computed } from '@preact/signals';
import type { Outlook } from '#shared/bridge/assist';
import { message } from '#shared/messages/message';
import { openScreens } from '../state/screens';
import { say } from '../state/remark';
import { settings } from '../state/settings';
import { announce, latestUpdate, view } from '../state/table';
import { dismissAdvice } from './asking';
import { keepSolutionInStep, stopRunning } from './show-me';
import { advice, followAssistance, outlook, proof, solution } from './state';

/** Keeps the solver's word in step with the table. */
export function followSolver(): void {
  void followAssistance();
  dropStaleAdvice();
  speakOutlook();
  explainStandIns();

  computed(() => view.value.paused || openScreens.value.length > 0).subscribe(stopRunning);
  document.addEventListener('visibilitychange', stopRunning);
  addEventListener('keydown', ({ key, defaultPrevented }) => {
    const isForTable = !defaultPrevented && openScreens.value.length === 0;
    if (key === 'Escape' && isForTable) dismissAdvice();
  });
}

function dropStaleAdvice(): void {
  latestUpdate.subscribe((update) => {
    if (update.cause === 'status') return;
    if (solution()) keepSolutionInStep(update);
    else advice.value = null;
  });
}

/** Only a change is spoken, or every move would be followed by the same words. */
function speakOutlook(): void {
  let spoken: Outlook | null = null;
  outlook.subscribe((now) => {
    if (now === 'checking' || now === spoken) return;
    spoken = now;
    if (now) announce(message('outlook-spoken', { outlook: now }));
  });
}

function explainStandIns(): void {
  proof.subscribe((now) => {
    const wish = settings.value.deals;
    if (now?.verdict !== 'winnable' || !now.grade || view.value.moveCount > 0) return;
    const isAsWished = wish === 'winnable' || wish === 'random' || wish === now.grade;
    const grade = message('grade-name', { grade: now.grade });
    if (isAsWished) announce(message('proof-spoken', { grade }));
    else say(message('proof-stand-in', { grade, wish: message('grade-name', { grade: wish }) }));
  });
}
