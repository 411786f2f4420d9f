// What Linux's software centres show of Baize, in the AppStream format.
import { author, desktopName, license, productName } from '../../package.json';
import { isPreview, type Entry } from './changelog';
import { NO_HOME_PAGE } from './repository';

export const APP_ID = 'app.baize.solitaire';

const PICTURES = {
  table: 'A game of Klondike',
  gallery: 'The Game Gallery',
  daily: 'The calendar of daily challenges',
};

/** They are fetched from the repository, at the version's tag. */
function screenshots(repository: string, version: string): string {
  const each = Object.entries(PICTURES).map(
    ([name, caption], index) => `
    <screenshot${index === 0 ? ' type="default"' : ''}>
      <caption>${caption}</caption>
      <image>${repository}/raw/v${version}/docs/pictures/${name}.png</image>
    </screenshot>`,
  );
  return `\n  <screenshots>${each.join('')}\n  </screenshots>`;
}

function release({ version, date }: Entry): string {
  const type = isPreview(version) ? 'development' : 'stable';
  // As in a deb, a tilde sorts a preview before its release.
  return `\n    <release version="${version.replace('-', '~')}" date="${date}" type="${type}"/>`;
}

export const metainfo = (changelog: Entry[], repository: string | undefined): string =>
  `<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>${APP_ID}</id>
  <name>${productName}</name>
  <summary>Play hundreds of solitaire games</summary>
  <developer_name>${author}</developer_name>
  <metadata_license>${license}</metadata_license>
  <project_license>${license}</project_license>
  <description>
    <p>
      Baize is a free, offline collection of solitaire card games: Klondike, Spider, FreeCell,
      Pyramid, TriPeaks and hundreds more, each with a page of rules. It has no adverts and no
      accounts. Close it at any moment, and it opens where you were.
    </p>
    <ul>
      <li>A daily challenge that can always be won</li>
      <li>Hints that do not peek at the hidden cards</li>
      <li>Unlimited undo, statistics, and replays of past games</li>
    </ul>
  </description>
  <launchable type="desktop-id">${desktopName}</launchable>
  <url type="homepage">${repository ?? NO_HOME_PAGE}</url>
  <categories>
    <category>Game</category>
    <category>CardGame</category>
  </categories>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>${repository ? screenshots(repository, changelog[0].version) : ''}
  <releases>${changelog.map(release).join('')}
  </releases>
</component>
`;
