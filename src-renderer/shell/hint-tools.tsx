import './assist.css';
import { ChevronDown } from 'lucide-preact';
import { Menu, MenuItem } from './menu';
import { Tool } from './tool';
import { settings } from '../state/settings';
import { outlook } from '../assist/state';

const NOTE = 'These see every card, and mark the game as assisted.';

export function HintTools() {
  const showsOutlook = settings.value.showOutlook && outlook.value !== 'withheld';
  return (
    <div class="hint-tools">
      <Tool name="hint" />
      <Menu label="Ask the solver" icon={ChevronDown} class="solver-menu">
        <div role="group" aria-label={NOTE}>
          <p class="soft" aria-hidden="true">
            {NOTE}
          </p>
          <MenuItem name="outlook" checked={showsOutlook} first />
          <MenuItem name="takeMeBack" />
          <MenuItem name="showMe" />
        </div>
      </Menu>
    </div>
  );
}
