import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import type { Game } from './game';
import { gameName } from './words';

/** The games that can be played. An entry point makes one and hands it down. */
export interface Registry {
  /** In the gallery's order, each under its latest rules. */
  list(): readonly Game[];
  /** By its exact id, under its latest rules. */
  find(id: string): Game | undefined;
  /** For an id that comes from outside: case and surrounding spaces make no difference. */
  named(id: string): Result<Game>;
  /** As `named`, under the rules that a save or a record was played by. */
  atRevision(id: string, revision: number): Result<Game>;
}

export function registryOf(games: readonly Game[]): Registry {
  const byId = new Map(games.map((game) => [game.id, game]));
  const named = (id: string) => {
    const game = byId.get(id.trim().toLowerCase());
    return game ? succeed(game) : fail(message('game-unknown', { id: id.slice(0, 80) }));
  };
  return {
    list: () => games,
    find: (id) => byId.get(id),
    named,
    atRevision(id, revision) {
      const latest = named(id);
      return latest.ok ? gameAtRevision(latest.value, revision) : latest;
    },
  };
}

function gameAtRevision(latest: Game, revision: number): Result<Game> {
  if (revision === latest.revision) return succeed(latest);
  const rules = latest.earlierRules[revision - 1];
  return rules
    ? succeed({
        ...latest,
        revision,
        rules,
        earlierRules: latest.earlierRules.slice(0, revision - 1),
      })
    : fail(message('game-newer-rules', { game: gameName(latest) }));
}
