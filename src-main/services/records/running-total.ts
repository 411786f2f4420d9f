import type { Game } from '#shared/games/game';
import type { Registry } from '#shared/games/registry';
import type { GameRecord } from '#shared/records/game-record';
import type { Results } from './results';

/** A few milliseconds' work. */
const RECORDS_A_STEP = 4000;

/** Something worked out from every record in turn. A new result adds to it; any other change starts it again. */
export class RunningTotal<Total> {
  private state: { records: readonly GameRecord[]; counted: number; total: Total } | undefined;
  private listed: readonly Game[] | undefined;

  constructor(
    private readonly results: Results,
    /** A record counts only once its game is known, so a change to these starts it again too. */
    private readonly games: Registry,
    private readonly empty: () => Total,
    private readonly add: (total: Total, record: GameRecord) => void,
  ) {}

  /** It changes with later results, so whoever keeps any of it must copy that. */
  get(): Total {
    return this.count(Infinity).total;
  }

  /** Does the work of `get` a little at each step. */
  *countAhead(): Generator<void> {
    for (;;) {
      const { records, counted } = this.count(RECORDS_A_STEP);
      if (counted === records.length) return;
      yield;
    }
  }

  private count(most: number) {
    const records = this.results.all();
    if (this.listed !== this.games.list())
      [this.listed, this.state] = [this.games.list(), undefined];
    if (this.state?.records !== records) this.state = { records, counted: 0, total: this.empty() };
    const { counted, total } = this.state;
    const end = Math.min(records.length, counted + most);
    for (let index = counted; index < end; index++) this.add(total, records[index]);
    this.state.counted = end;
    return this.state;
  }
}
