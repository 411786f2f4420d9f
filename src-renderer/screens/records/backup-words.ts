import type { Exported, Imported } from '#shared/bridge/records';
import { countOf } from '../../text/format';

export function describeExport({ fileName, results, movesLeftOut }: Exported): string {
  const made = `${fileName} holds ${countOf(results, 'past game')}, with your calendar, games in progress and settings.`;
  if (movesLeftOut === 0) return made;
  return `${made} To keep it small enough to import, the oldest ${countOf(movesLeftOut, 'game')} went without moves.`;
}

export function describeImport(imported: Imported): string {
  const some = (count: number, one: string, many?: string) =>
    count > 0 ? [countOf(count, one, many)] : [];
  const news = [
    ...some(imported.results, 'past game'),
    ...some(imported.dailies, 'daily challenge'),
    ...some(imported.gamesInProgress, 'game in progress', 'games in progress'),
    ...some(imported.favourites, 'favourite'),
    ...some(imported.settings, 'setting'),
  ];
  const taken =
    news.length > 0
      ? `Imported ${new Intl.ListFormat('en-GB').format(news)}.`
      : 'This backup adds nothing new.';
  const [passed] = some(imported.gamesPassedOver, 'game in progress', 'games in progress');
  return passed
    ? `${taken} Left out ${passed}, as you have your own of the same kind here. Finish yours and import again to take it.`
    : taken;
}
