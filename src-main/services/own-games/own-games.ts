import { isDeepStrictEqual } from 'node:util';
import type { Ownership } from '#shared/games/game';
import { withOwnGames, type Design, type OwnGame } from '#shared/games/own/own-game';
import { ownIdOf } from '#shared/games/own/same-rules';
import type { Registry } from '#shared/games/registry';
import { message } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';
import type { Document, Format, Storage } from '../../storage/storage';
import type { Host } from '../services';
import { keptGameSchema, mergeKept, MOST_KEPT, playable, type KeptGame } from './kept-games';

const DOCUMENT = 'own-games';

const FORMAT: Format<KeptGame[]> = {
  version: 1,
  title: message('file-own-games'),
  merge: mergeKept,
  schema: keptGameSchema.array(),
};

/** The games that the player has made or been sent. None is ever dropped, as saves need its rules. */
export class OwnGames {
  kept: KeptGame[] = [];
  /** Those of them that this version can play. */
  games: OwnGame[] = [];
  /** With the catalogue's games, and always up to date. */
  readonly registry: Registry = {
    list: () => this.current.list(),
    find: (id) => this.current.find(id),
    named: (id) => this.current.named(id),
    atRevision: (id, revision) => this.current.atRevision(id, revision),
  };
  private current!: Registry;
  private readonly document: Document<KeptGame[]>;
  private readonly checked = new WeakMap<KeptGame, OwnGame | undefined>();

  constructor(
    storage: Storage,
    private readonly host: Pick<Host, 'games' | 'emit' | 'now'>,
  ) {
    this.document = storage.document(DOCUMENT, FORMAT);
    this.hold(this.document.read() ?? []);
    storage.onArrival((names) => {
      if (!names.has(DOCUMENT)) return;
      this.hold(this.document.read() ?? this.kept);
      host.emit('ownGames', this.games);
    });
  }

  find(id: string): OwnGame | undefined {
    return this.games.find((game) => game.id === id);
  }

  /** Puts a checked design on the shelf, under this name. Gives its id. */
  shelve(design: Design): Result<string> {
    const id = ownIdOf(design.rules);
    const old = this.kept.find((game) => game.id === id);
    if (!old && this.kept.length >= MOST_KEPT) {
      return fail(message('own-games-full', { most: MOST_KEPT }));
    }
    const rules = { ...design.rules };
    const game = { ...old, ...design, rules, id, state: 'shelved' as const };
    this.store([
      ...this.kept.filter((each) => each !== old),
      { ...game, changedAt: this.host.now() },
    ]);
    return succeed(id);
  }

  change(id: string, changes: Partial<Ownership>): void {
    const stamp = changes.state && { changedAt: this.host.now() };
    this.store(
      this.kept.map((game) => (game.id === id ? { ...game, ...changes, ...stamp } : game)),
    );
  }

  /** Gives how many games have come onto the shelf. */
  takeIn(arriving: readonly KeptGame[]): number {
    const shelved = () => this.games.filter(({ state }) => state === 'shelved').map(({ id }) => id);
    const before = new Set(shelved());
    this.store(mergeKept(this.kept, arriving));
    return shelved().filter((id) => !before.has(id)).length;
  }

  private store(kept: KeptGame[]): void {
    if (isDeepStrictEqual(kept, this.kept)) return;
    this.document.write(kept);
    this.hold(kept);
    this.host.emit('ownGames', this.games);
  }

  private hold(kept: KeptGame[]): void {
    for (const game of kept) if (!this.checked.has(game)) this.checked.set(game, playable(game));
    this.kept = kept;
    this.games = kept.flatMap((game) => this.checked.get(game) ?? []);
    this.current = withOwnGames(this.host.games, this.games);
  }
}
