// First, since importing it makes the call.
import { opening as answer } from './bridge/opening';
import './styles/tokens.css';
import './styles/base.css';
import './styles/size.css';
import './styles/contrast.css';
import { render } from 'preact';
import { CATALOGUE } from '#shared/games/catalogue';
import { followSolver } from './assist/follow';
import { App, FailedStart } from './shell/app';
import { listenForArrivals } from './shell/arrivals';
import { loadScreen } from './shell/screen-stack';
import { listenForCommands } from './commands/shortcuts';
import { keepTypeAhead } from './shell/type-ahead';
import { guardPresses } from './presses/guard';
import { followDaily } from './state/daily';
import { followLanguage } from './state/language';
import { followNotices } from './state/notices';
import { followGames } from './state/own-games';
import { releasesPage } from './state/releases-page';
import { followSettings } from './state/settings';
import { followTable } from './state/table';
import { reportVisibility } from './state/visibility';
import { words } from './text/words';

/** Long enough for the first deal to land. The gallery is then ready before it is asked for. */
const GALLERY_DELAY_MS = 1500;

async function prepareGallery(): Promise<void> {
  if (!(await loadScreen('gallery'))) return;
  const { warmUpGallery } = await import('./screens/gallery/warm-up');
  await warmUpGallery();
}

async function start(root: HTMLElement): Promise<void> {
  words.subscribe(({ locale }) => (document.documentElement.lang = locale));
  const opening = await answer;
  if (!opening.ok) return render(<FailedStart reason={opening.error} />, root);
  followGames(CATALOGUE, opening.value.ownGames);
  followSettings(opening.value.settings);
  followTable(opening.value.table);
  followNotices(opening.value.notices);
  releasesPage.value = opening.value.releasesPage;
  // Only now, or what the host said while the language loaded would go unheard.
  await followLanguage(opening.value.language);
  guardPresses(window);
  render(<App />, root);
  keepTypeAhead();
  listenForCommands();
  listenForArrivals();
  reportVisibility(opening.value.isOnWayland);
  followDaily();
  followSolver();
  setTimeout(() => void prepareGallery(), GALLERY_DELAY_MS);
}

void start(document.getElementById('app')!);
