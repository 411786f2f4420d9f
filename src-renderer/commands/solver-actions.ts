import { CircleQuestionMark, Eye, Lightbulb, Rewind } from 'lucide-preact';
import { COMMANDS } from '#shared/bridge/commands';
import { isInPlay, withConsent } from '../assist/consent';
import { giveHint } from '../assist/hint';
import { toggleOutlook } from '../assist/outlook';
import { showMe } from '../assist/show-me';
import { takeMeBack } from '../assist/take-me-back';

export const SOLVER_ACTIONS = {
  hint: { icon: Lightbulb, keys: ['H'], enabled: isInPlay, run: giveHint },
  outlook: { icon: CircleQuestionMark, keys: ['O'], enabled: isInPlay, run: toggleOutlook },
  takeMeBack: {
    icon: Rewind,
    keys: ['B'],
    enabled: isInPlay,
    run: () => withConsent({ action: COMMANDS.takeMeBack.label, proceed: takeMeBack }),
  },
  showMe: {
    icon: Eye,
    keys: ['Shift+H'],
    enabled: isInPlay,
    run: () => withConsent({ action: COMMANDS.showMe.label, proceed: showMe }),
  },
};
