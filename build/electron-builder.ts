import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Configuration } from 'electron-builder';
import { readChangelog } from './release/changelog';
import { APP_ID, metainfo } from './release/metainfo';
import { findRepository, NO_HOME_PAGE } from './release/repository';
import { dropEmptySecrets, macSigning, windowsSigning } from './release/signing';

const METAINFO = {
  from: `dist/${APP_ID}.metainfo.xml`,
  to: `usr/share/metainfo/${APP_ID}.metainfo.xml`,
};

const repository = findRepository();
dropEmptySecrets(process.env);

// No target names a processor, so each is built for this machine's, or as `--x64` and `--arm64` say.
export default {
  appId: APP_ID,
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  // Everything is bundled, and the `baize` command is no part of the desktop app.
  files: ['out/**', '!out/cli/**', '!node_modules/**'],
  extraResources: [{ from: 'out/renderer/licences.txt', to: 'licences.txt' }],
  npmRebuild: false,
  // The app never looks for updates.
  publish: null,
  extraMetadata: { homepage: repository ?? NO_HOME_PAGE },
  beforePack({ electronPlatformName }) {
    if (electronPlatformName !== 'linux') return;
    mkdirSync(dirname(METAINFO.from), { recursive: true });
    writeFileSync(METAINFO.from, metainfo(readChangelog(), repository));
  },
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Setting fuses breaks Electron's signature, and Apple silicon will not run an unsigned app.
    resetAdHocDarwinSignature: true,
  },

  win: { target: 'nsis', icon: 'assets/icon.ico', ...windowsSigning(process.env) },
  nsis: {
    oneClick: true,
    perMachine: false,
    deleteAppDataOnUninstall: false,
    buildUniversalInstaller: false,
  },

  mac: {
    target: 'dmg',
    icon: 'assets/icon.icns',
    category: 'public.app-category.card-games',
    ...macSigning(process.env),
    // Elsewhere they are left beside the program, but a dmg holds only the app.
    extraResources: [
      { from: 'node_modules/electron/dist/LICENSE', to: 'LICENSE.electron.txt' },
      { from: 'node_modules/electron/dist/LICENSES.chromium.html', to: 'LICENSES.chromium.html' },
    ],
  },

  linux: {
    target: ['deb', 'AppImage'],
    // It is installed at its own size, and icon themes look in no folder above 512.
    icon: 'assets/icon-512.png',
    category: 'Game;CardGame',
    synopsis: 'Solitaire card games',
    // A deb must give an address. This one is reserved to lead nowhere.
    maintainer: 'The Baize project <maintainers@baize.invalid>',
    syncDesktopName: true,
    // The app's folder is the root of an AppImage.
    extraFiles: [METAINFO],
    desktop: { entry: { GenericName: 'Solitaire', Keywords: 'patience;cards;klondike;freecell;' } },
  },
  deb: {
    packageCategory: 'games',
    fpm: [`${METAINFO.from}=/${METAINFO.to}`],
    depends: [
      'libgtk-3-0',
      'libnotify4',
      'libnss3',
      'libxss1',
      'libxtst6',
      'xdg-utils',
      'libatspi2.0-0',
      'libuuid1',
      'libsecret-1-0',
      // Chromium links to these too, but electron-builder's own list, above, leaves them out.
      'libgbm1',
      'libasound2t64 | libasound2',
    ],
  },
  // The default toolset needs FUSE 2, and always turns Chromium's sandbox off.
  toolsets: { appimage: '1.0.3' },
} satisfies Configuration;
