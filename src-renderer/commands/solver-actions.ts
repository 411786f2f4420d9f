import { CircleQuestionMark, Eye, Rewind, Lightbulb } from 'lucide-preact';
import { bridge } from '../bridge/client';
import { changeSettings, settings } from '../state/settings';
import { view } from '../state/table';
import { withConsent } from '../assist/asking';
import { giveHint } from '../assist/hint';
import { showMe } from '../assist/show-me';
import { outlook } from '../assist/state';
import { takeMeBack } from '../assist/take-me-back';

const isInPlay = () => view.value.status !== 'won' && !view.value.paused;

function toggleOutlook(): void {
  if (outlook.value === 'withheld') withConsent('Turn On', () => bridge.call('allowOutlook'));
  else if (settings.value.showOutlook) void changeSettings({ showOutlook: false });
  else withConsent('Turn On', () => changeSettings({ showOutlook: true }));
}

export const SOLVER_ACTIONS = {
  hint: { icon: Lightbulb, keys: ['H'], enabled: isInPlay, run: giveHint },
  outlook: { icon: CircleQuestionMark, keys: ['O'], run: toggleOutlook },
  takeMeBack: {
    icon: Rewind,
    keys: ['B'],
    enabled: isInPlay,
    run: () => withConsent('Take Me Back', takeMeBack),
  },
  showMe: {
    icon: Eye,
    keys: ['Shift+H'],
    enabled: isInPlay,
    run: () => withConsent('Show Me', showMe),
  },
};
