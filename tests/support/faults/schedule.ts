import { real, FaultyDisk } from './faulty-disk';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { FELTS } from '#shared/bridge/looks';
import { seededRandom } from '#shared/cards/shuffle';
import { unwrap } from '#shared/result';
import { copyFolder } from '../damage';
import { startServices } from '../services';
import { holdings, missingFrom } from './contents';
import { pumped } from './fake-clock';
import { Fault } from './fault';

const STEPS = 14;
const GAMES = ['klondike', 'golf', 'freecell', 'yukon'];
const STRANGERS = ['staging/next.txt', 'games/klondike-laptop.json', 'notes.json'];

/** A player at a data folder, who keeps count of what the app has promised to keep. */
class Sitting {
  /** What must be on the disk once the fault has cleared. */
  readonly owed;
  readonly notices = [];
  /** Of `owed`, what was played under a warning, and so is lost if the app is closed. */
  private readonly atRisk = new Map();
  private readonly standing = new Map();
  private app;

  constructor(
    private readonly root,
    private readonly fault,
    private readonly below,
  ) {
    this.owed = holdings(root);
  }

  async start() {
    this.standing.clear();
    const hear = (notice) => {
      this.notices.push({ ...notice, faultState: this.fault.state });
      this.standing.set(notice.topic, notice.tone === 'warning');
    };
    const emit = (name, payload) => {
      if (name === 'notice') hear(payload);
    };
    this.app = startServices({ folder: this.root, host: { emit } });
    for (const notice of (await this.call('open')).notices) hear(notice);
  }

  async stop() {
    await pumped(this.app.services.close());
    if (!this.isWarned('saving')) return;
    for (const [name, before] of this.atRisk) {
      if (before === undefined) this.owed.delete(name);
      else this.owed.set(name, before);
    }
    this.atRisk.clear();
  }

  isWarned(topic) {
    return this.standing.get(topic) === true;
  }

  async call(name, argument?) {
    return unwrap(await pumped(this.app.services.dispatch(name, argument)));
  }

  async wait(ms) {
    for (let waited = 0; waited < ms; waited += 500) {
      await vi.advanceTimersByTimeAsync(500);
      await this.call('library');
    }
  }

  async step() {
    const { below } = this;
    const pick = (list) => list[below(list.length)];
    const game = pick(GAMES);
    const steps = [
      () => this.move(),
      () => this.move(),
      () => this.call('switchGame', { game }).then(() => this.move()),
      () =>
        this.call('playDaily', { date: pick(['2026-02-03', '2026-02-09']) }).then(() =>
          this.move(),
        ),
      () => this.call('newDeal', { game, deal: 1 + below(50) }).then(() => this.move()),
      () =>
        this.call('setFavourite', { game, favourite: true }).then(() =>
          this.owe(`favourite ${game}`),
        ),
      () => this.chooseFelt(pick(FELTS)),
      () => this.look(),
      () => this.wait(2500),
      () => this.restart(),
    ];
    await pick(steps)();
  }

  async look() {
    const { games } = await this.call('history', { page: 0 });
    await this.call('dailyCalendar', {});
    for (const { id } of games) this.owe(`result ${id}`, 1, false);
    return games;
  }

  private async move() {
    const { moves, paused } = (await this.call('setVisible', { visible: true })).view;
    if (paused || moves.length === 0) return;
    const { move } = moves[this.below(moves.length)];
    const played = await pumped(this.app.services.dispatch('play', { move }));
    // The stored game may have arrived in place of an unbegun one.
    if (!played.ok) return;
    const { attempt, moveCount } = played.value.view;
    // A turn may be several moves, so only the fixture's games are held to a number of them.
    const name = `game ${attempt}`;
    const turns = this.owed.get(name) ?? 0;
    this.owe(name, Math.min(turns + 1, moveCount));
  }

  private async chooseFelt(felt) {
    await this.call('changeSettings', { felt });
    for (const each of FELTS) {
      this.owed.delete(`setting felt ${each}`);
      this.atRisk.delete(`setting felt ${each}`);
    }
    this.owe(`setting felt ${felt}`);
  }

  /** What is written to a folder that is about to be hidden, or is gone, only the app still has. */
  private async restart() {
    if (['unmounted', 'deleted'].includes(this.fault.kind)) return;
    await this.stop();
    await this.start();
  }

  /** With no warning on show, a confirmed change is on the disk already. */
  private owe(name, amount = 1, isChange = true) {
    const before = this.owed.get(name);
    this.owed.set(name, Math.max(amount, before ?? 0));
    if (this.isWarned('saving')) {
      if (!this.atRisk.has(name)) this.atRisk.set(name, before);
    } else if (isChange) {
      const places = ['', '-away', '-hidden'].map(
        (end) => holdings(this.root + end).get(name) ?? 0,
      );
      expect(Math.max(...places), `${name} was confirmed but not saved`).toBeGreaterThanOrEqual(
        amount,
      );
    }
  }
}

/** Whether a notice could be true of what has been done to the folder. */
function isTrue({ topic, text, faultState }, { kind, isVanishing }) {
  if (faultState === 'waiting' || topic.startsWith('file ')) return false;
  if (text.includes('disk is full')) return kind === 'ENOSPC';
  return !text.includes('disappeared') || isVanishing;
}

/** Plays in a copy of `original` through one seeded fault, and checks that it has cost nothing. */
export async function runSchedule(seed: number, original: string, scratch: string) {
  const below = seededRandom(seed);
  const root = join(scratch, 'data');
  copyFolder(original, root);
  real.mkdirSync(join(root, 'staging'));
  for (const file of STRANGERS) real.writeFileSync(join(root, file), file);
  const fault = new Fault(root, below);
  const sitting = new Sitting(root, fault, below);
  const disk = new FaultyDisk(root, (operation) => {
    const code = fault.obstruct(operation);
    // electron-store tries again without a pause until a second has gone by.
    if (code) vi.setSystemTime(Date.now() + 400);
    return code;
  });
  try {
    // Only what the app has read can outlive its folder.
    fault.isHeldOff = fault.kind === 'deleted';
    await sitting.start();
    if (fault.isHeldOff) await sitting.wait(2000);
    fault.isHeldOff = false;
    for (let step = 0; step < STEPS; step++) await sitting.step();
    const wasMet = fault.state !== 'waiting';
    fault.clear();
    await sitting.wait(4500);

    expect(missingFrom(holdings(root), sitting.owed), 'lost').toEqual([]);
    expect(disk.destroyedUnread, 'destroyed unread').toEqual([]);
    const untrue = sitting.notices.filter((notice) => !isTrue(notice, fault));
    expect(untrue[0]?.text, 'untrue').toBeUndefined();
    expect(
      ['saving', 'reading'].filter((topic) => sitting.isWarned(topic)),
      'warnings left',
    ).toEqual([]);
    const shown = (await sitting.look()).map(({ id }) => `result ${id}`);
    const results = [...sitting.owed.keys()].filter((name) => name.startsWith('result '));
    expect(shown, 'on show').toEqual(expect.arrayContaining(results));
    const { favourites } = await sitting.call('library');
    expect(favourites).toContain('smokey');
    expect(real.existsSync(join(root, 'kept-aside'))).toBe(false);
    for (const file of fault.kind === 'deleted' ? [] : STRANGERS) {
      expect(real.readFileSync(join(root, file), 'utf8')).toBe(file);
    }
    return wasMet ? fault.kind : 'none';
  } catch (error) {
    error.message = `Schedule ${seed} (${fault.kind}, ${fault.reach}): ${error.message}`;
    throw error;
  } finally {
    await sitting.stop();
    disk.remove();
  }
}
