import fc from 'fast-check';
import { INVARIANTS } from './invariants';
import { dealOf, Machine } from './machine';

/** A player with two computers, who carries backups between them. */
export class Player {
  clock = { now: Date.UTC(2026, 2, 3, 12) };
  machines = [new Machine(this.clock), new Machine(this.clock)];
  backups = [];
  /** The attempts in which they have made a move. */
  played = new Set();
  steps = 0;
  /** What the machine in use held after the last step. */
  state;

  get machine() {
    return this.machines[0];
  }

  get view() {
    return this.state.view;
  }

  async start() {
    for (const machine of this.machines) await machine.start({ game: 'klondike', deal: 1 });
    this.state = await this.machine.look();
  }

  /** Makes one call. `act` says what the player means by it, as invariants.ts explains. */
  call(name, argument?, act = {}) {
    return this.step(() => this.machine.ask(name, argument), act);
  }

  async step(perform, meant = {}) {
    const { machine, played, state: before } = this;
    this.steps++;
    this.clock.now += 1000;
    const reply = await perform();
    const act = reply?.ok === false ? {} : meant;
    if (act.moves) played.add(before.view.attempt);
    const after = (this.state = await machine.look());
    for (const check of INVARIANTS) check({ before, after, act, reply, machine, played });
    if (after.view.assisted) machine.marked.add(dealOf(after.view));
    return reply;
  }
}

/** What the player may do next: `run(player, ...values)`, with a value from each of `choices`. */
export const command = (name, choices, run) =>
  fc.tuple(...choices).map((values) => ({
    check: () => true,
    run: (_, player) => run(player, ...values),
    toString: () => `${name}(${JSON.stringify(values).slice(1, -1)})`,
  }));

/** Makes a command that many times as likely. */
export const often = (times, arbitrary) => Array(times).fill(arbitrary);
