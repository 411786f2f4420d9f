import { CircleQuestionMark, Eye, Lightbulb, Rewind } from 'lucide-preact';
import { COMMANDS } from '#shared/bridge/commands';
import { canSeeEveryCard, isInPlay, withConsent } from '../assist/consent';
import { giveHint } from '../assist/hint';
import { toggleOutlook } from '../assist/outlook';
import { showMe } from '../assist/show-me';
import { takeMeBack } from '../assist/take-me-back';

export const SOLVER_ACTIONS = {
  hint: { icon: Lightbulb, keys: ['H'], enabled: isInPlay, run: giveHint },
  outlook: { icon: CircleQuestionMark, keys: ['O'], enabled: canSeeEveryCard, run: toggleOutlook },
  takeMeBack: {
    icon: Rewind,
    keys: ['B'],
    enabled: canSeeEveryCard,
    run: () => withConsent({ action: COMMANDS.takeMeBack.label, proceed: takeMeBack }),
  },
  showMe: {
    icon: Eye,
    keys: ['Shift+H'],
    enabled: canSeeEveryCard,
    run: () => withConsent({ action: COMMANDS.showMe.label, proceed: showMe }),
  },
};
