import type { Exported, Imported } from '#shared/bridge/records';
import { message, type Message } from '#shared/messages/message';

export const describeExport = ({ fileName, results, movesLeftOut }: Exported): Message =>
  movesLeftOut === 0
    ? message('backup-screen-exported', { fileName, results })
    : message('backup-screen-exported-in-part', { fileName, results, movesLeftOut });

const NEWS = [
  ['results', 'backup-screen-new-results'],
  ['dailies', 'backup-screen-new-dailies'],
  ['gamesInProgress', 'backup-screen-new-games-in-progress'],
  ['favourites', 'backup-screen-new-favourites'],
  ['ownGames', 'backup-screen-new-own-games'],
  ['settings', 'backup-screen-new-settings'],
] as const;

export function describeImport(imported: Imported): Message {
  const news = NEWS.filter(([kind]) => imported[kind] > 0).map(([kind, id]) =>
    message(id, { count: imported[kind] }),
  );
  const count = imported.gamesPassedOver;
  if (news.length === 0) {
    return count > 0
      ? message('backup-screen-kept-both', { count })
      : message('backup-screen-nothing-new');
  }
  return count > 0
    ? message('backup-screen-imported-and-kept-both', { news, count })
    : message('backup-screen-imported', { news });
}
