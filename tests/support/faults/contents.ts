import { join } from 'node:path';
import { real } from './faulty-disk';

function contentOf(path) {
  try {
    return JSON.parse(real.readFileSync(path, 'utf8')).content;
  } catch {
    return undefined;
  }
}

const contentsIn = (folder, prefix) =>
  (real.existsSync(folder) && real.statSync(folder).isDirectory() ? real.readdirSync(folder) : [])
    .filter((file) => file.startsWith(prefix))
    .flatMap((file) => [contentOf(join(folder, file))].filter(Boolean));

/**
 * What a data folder's files hold, read without the app, as a number for each thing that could be
 * lost: how many turns of a game, or else 1.
 */
export function holdings(folder: string): Map<string, number> {
  const held = new Map();
  const note = (name, amount = 1) => held.set(name, Math.max(amount, held.get(name) ?? 0));
  const contents = (name) => [
    ...contentsIn(folder, `${name}.json`),
    ...contentsIn(join(folder, name), ''),
    ...contentsIn(join(folder, 'waiting'), name),
  ];
  for (const [name, value] of contents('settings').flatMap(Object.entries)) {
    note(`setting ${name} ${value}`);
  }
  for (const game of contents('library').flatMap((shelves) => shelves.favourites))
    note(`favourite ${game}`);
  for (const [date, day] of contents('daily').flatMap(Object.entries)) {
    note(`daily ${date}`, Number(day.tried) + Number(Boolean(day.win)));
  }
  for (const { current, previous, setAside = [] } of contents('games')) {
    for (const attempt of [current, previous, ...setAside].filter(Boolean)) {
      if (attempt.cursor > 0) note(`game ${attempt.id}`, attempt.cursor);
    }
  }
  for (const id of contents('results').flatMap((month) => month.id)) {
    note(`result ${id}`);
    // It has been won or given up, and its slot may go to another.
    note(`game ${id}`, Infinity);
  }
  for (const [id] of contents('replays').flat()) note(`replay ${id}`);
  return held;
}

export const missingFrom = (held, wanted): string[] =>
  [...wanted].flatMap(([name, amount]) => ((held.get(name) ?? 0) < amount ? [name] : []));
