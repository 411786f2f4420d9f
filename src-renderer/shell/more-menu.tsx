import { Ellipsis, ExternalLink } from 'lucide-preact';
import type { CommandName } from '#shared/bridge/commands';
import { Button } from '../components/button';
import { releasesPage } from '../state/releases-page';
import { t } from '../text/words';
import { Menu, MenuItem } from './menu';
import { OVERFLOW } from './tool';

/** The commands that have no button of their own, in groups. */
const MENU: CommandName[][] = [
  ['gallery', 'chooseDeal', 'copyDealCode', 'findCard'],
  ['bringDeal', 'copyPosition'],
  ['review', 'calendar', 'statistics', 'awards', 'history', 'backup'],
  ['lesson', 'keys', 'about'],
];

/** Electron hands the address to the system's browser, and opens no window of its own. */
function LatestVersion() {
  const address = releasesPage.value;
  if (!address) return null;
  const open = () => window.open(address, '_blank', 'noreferrer');
  return (
    <Button tone="quiet" role="menuitem" tabIndex={-1} icon={ExternalLink} onClick={open}>
      {t('menu-latest-version')}
    </Button>
  );
}

export function MoreMenu() {
  return (
    <Menu label={t('toolbar-more')} icon={Ellipsis}>
      {MENU.map((group, index) => (
        <div key={group[0]} role="group">
          {group.map((name) => (
            <MenuItem key={name} name={name} first={index === 0 && name === group[0]} />
          ))}
          {group.includes('about') && <LatestVersion />}
        </div>
      ))}
      <div role="group" class="overflow">
        {OVERFLOW.map((name) => (
          <MenuItem key={name} name={name} />
        ))}
      </div>
    </Menu>
  );
}
