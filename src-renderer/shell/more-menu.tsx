import { Ellipsis } from 'lucide-preact';
import type { CommandName } from '#shared/bridge/commands';
import { t } from '../text/words';
import { Menu, MenuItem } from './menu';

/** The commands that have no button of their own, in groups. */
const MENU: CommandName[][] = [
  ['gallery', 'chooseDeal', 'copyDealCode'],
  ['calendar', 'statistics', 'history', 'backup'],
  ['keys', 'about'],
];

export function MoreMenu() {
  return (
    <Menu label={t('toolbar-more')} icon={Ellipsis}>
      {MENU.map((group, index) => (
        <div key={group[0]} role="group">
          {group.map((name) => (
            <MenuItem key={name} name={name} first={index === 0 && name === group[0]} />
          ))}
        </div>
      ))}
    </Menu>
  );
}
