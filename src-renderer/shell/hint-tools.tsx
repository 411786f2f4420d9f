import './assist.css';
import { ChevronDown } from 'lucide-preact';
import { isThinking } from '../assist/hint';
import { isOutlookOn } from '../assist/outlook';
import { t } from '../text/words';
import { Menu, MenuItem } from './menu';
import { Tool } from './tool';

export function HintTools() {
  const note = t('solver-menu-note');
  return (
    <div class="hint-tools split-tool" data-thinking={isThinking() || undefined}>
      <Tool name="hint" />
      <Menu label={t('solver-menu')} icon={ChevronDown} class="solver-menu">
        <div role="group" aria-label={note}>
          <p class="soft" aria-hidden="true">
            {note}
          </p>
          <MenuItem name="outlook" checked={isOutlookOn()} first />
          <MenuItem name="takeMeBack" />
          <MenuItem name="showMe" />
        </div>
      </Menu>
    </div>
  );
}
