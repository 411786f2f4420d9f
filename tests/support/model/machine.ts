import { CATALOGUE } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { createServices } from '../../../src-main/services/create-services';
import { LanguageInUse } from '../../../src-main/services/language';
import { dailyKey, slotNameOf } from '../../../src-main/services/table/slot';
import { startWorker } from '../solver-here';
import { memoryStorage } from '../memory-storage';

/** One computer: the real services, on a data folder that is held in memory. */
export class Machine {
  files = new Map();
  /** The deals that its player has agreed to have marked, and those that were. */
  consented = new Set();
  marked = new Set();
  /** For each game, the house rules that its player last chose, where the model knows them. */
  houseRules = new Map();

  constructor(clock) {
    this.clock = clock;
  }

  async start(request = {}) {
    const { files } = this;
    this.services = createServices({
      games: CATALOGUE,
      words: new LanguageInUse(),
      openStorage: () => memoryStorage(files),
      emit: () => {},
      now: () => this.clock.now,
      startWorker,
    });
    unwrap(this.services.launch(request));
    await this.call('open');
  }

  /** Whatever a killed app writes on its way out is not kept. */
  async stop({ isKilled = false } = {}) {
    const files = isKilled ? new Map(this.files) : this.files;
    await this.services.close();
    this.files = files;
  }

  /** Gives the reply, since the player may well ask for something that is refused. */
  async ask(name, argument?) {
    const reply = await this.services.dispatch(name, argument);
    if (reply.error?.startsWith('Baize ran into a fault')) throw new Error(reply.error);
    return reply;
  }

  async call(name, argument?) {
    return unwrap(await this.ask(name, argument));
  }

  /** All that the player has, once the solver has had its say. */
  async look() {
    await this.call('assistance');
    do await new Promise(setImmediate);
    while ((await this.call('assistance')).outlook === 'checking');
    const { table, settings, ownGames } = await this.call('open');
    const stored = (name) => JSON.parse(this.files.get(name) ?? '{}');
    const slots = [...this.files.keys()].filter((name) => name.startsWith('games/')).map(stored);
    const attempts = slots.flatMap(({ current, previous, setAside = [] }) => [
      placed(current, 'current'),
      ...(previous ? [placed(previous, 'previous')] : []),
      ...setAside.map((saved) => placed(saved, 'set aside')),
    ]);
    const results = [];
    for (let page = 0, total = 1; results.length < total; page++) {
      const history = await this.call('history', { page });
      results.push(...history.games);
      ({ total } = history);
    }
    const { view } = table;
    return {
      view,
      settings,
      ownGames,
      attempts,
      onTable: attempts.find(({ id, place }) => id === view.attempt && place === 'current'),
      results,
      favourites: (await this.call('library')).favourites,
      daily: stored('daily'),
    };
  }
}

export const placed = (saved, place?) => ({
  ...saved,
  place,
  slot: saved.daily ? dailyKey(saved.daily, saved.extra?.tier) : slotNameOf(saved),
  moves: saved.turns.flatMap((turn) => turn.split(' ')),
  standing: saved.turns.slice(0, saved.cursor).flatMap((turn) => turn.split(' ')),
});

export const dealOf = ({ game, deal }) => `${game}/${deal}`;
