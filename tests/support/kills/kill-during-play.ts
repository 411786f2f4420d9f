import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { seededRandom } from '#shared/cards/shuffle';
import { unwrap } from '#shared/result';
import { keptAside } from '../damage';
import { factsOf, tableFacts } from '../../../build/release/facts';
import { COMMAND, startHost, stopProcess } from '../../../build/driver/host-process';
import { scratchFolder } from '../../../build/driver/scratch';
import { connectBridge } from '../../../build/driver/socket-bridge';
import { OPENING_STEPS, openScript } from './script';

const MOST_CALLS_A_LIFE = 40;
/** Room for the calls that are answered while the kill is on its way. */
const STEPS_AHEAD = MOST_CALLS_A_LIFE + 30;

/**
 * Plays as fast as the built host answers, kills it, and starts it again. Each time, all that was
 * confirmed must be there, and the one call that was not must have happened wholly or not at all.
 */
export async function killDuringPlay(kills: number, seed: number, report = (_tally) => {}) {
  const folder = scratchFolder();
  const script = openScript(seededRandom(seed));
  const below = seededRandom(seed + 1);
  const { steps } = script;
  const tally = { kills: 0, duringWin: 0, duringStartUp: 0, confirmed: 0, landedUnconfirmed: 0 };
  let done = 0;
  let callMs = 5;
  let ended: Promise<undefined>;

  async function send(bridge): Promise<boolean> {
    const { name, argument, table } = steps[done];
    const sentAt = performance.now();
    const result = await Promise.race([bridge.call(name, argument), ended]);
    if (!result || (!result.ok && result.error.includes('lost touch'))) return false;
    callMs += (performance.now() - sentAt - callMs) / 20;
    const { view } = unwrap(result);
    assert.deepEqual(view && tableFacts(view), table, `Step ${done}, ${name}, went astray`);
    done++;
    tally.confirmed++;
    return true;
  }

  async function check(bridge): Promise<void> {
    const facts = await factsOf(bridge.call);
    const [before, after] = [steps[done - 1].facts, steps[done].facts];
    if (!isDeepStrictEqual(facts, before) && isDeepStrictEqual(facts, after)) {
      done++;
      tally.landedUnconfirmed++;
    }
    assert.deepEqual(facts, steps[done - 1].facts, `Kill ${tally.kills} lost something`);
    assert.equal(facts.won, steps[done - 1].wins, 'A win was not counted exactly once');
  }

  /**
   * The kill falls at a random moment in the time that a few calls take, so that a slow machine
   * tests the same. Each win starts that time early, because a win is written to several files.
   */
  async function playUntilKilled(host, bridge): Promise<void> {
    const fatalStep = done + below(MOST_CALLS_A_LIFE);
    const doneBefore = done;
    let timer;
    do {
      if (done === fatalStep || steps[done].isWin) {
        timer ??= setTimeout(() => host.child.kill('SIGKILL'), (callMs * below(300)) / 100);
      }
    } while ((await send(bridge)) && done < steps.length - 1);
    clearTimeout(timer);
    // A host's first call is its slowest, and a win there must be given time to land.
    if (done === doneBefore) callMs *= 2;
    tally.kills++;
    if (steps[done].isWin) tally.duringWin++;
  }

  /** Start-up writes too, when it finishes what the last kill cut short. */
  async function killDuringStartUp(usualMs: number): Promise<void> {
    const flags = ['--browser', '--no-open', '--data-dir', folder];
    const child = spawn(process.execPath, [COMMAND, ...flags], { stdio: 'ignore' });
    await sleep(usualMs / 2 + below(usualMs / 2));
    await stopProcess(child, 'SIGKILL');
    tally.duringStartUp++;
  }

  for (;;) {
    await script.extendTo(done + STEPS_AHEAD);
    const startedAt = performance.now();
    const host = await startHost(folder);
    const bridge = connectBridge(host.address);
    const startUpMs = performance.now() - startedAt;
    try {
      // The end of a killed host's socket is not always reported.
      ended = once(host.child, 'exit').then(() => sleep(500));
      while (done < OPENING_STEPS) assert(await send(bridge));
      await check(bridge);
      // A run without a win would show nothing about counting one.
      if (tally.kills >= kills && steps[done - 1].wins > 0) break;
      await playUntilKilled(host, bridge);
    } finally {
      await host.stop('SIGKILL');
      // Wine may keep a killed host's end open, and this process would then never end.
      bridge.close();
    }
    assert.equal(host.complaints(), '');
    if (below(10) === 0) await killDuringStartUp(startUpMs);
    report(tally);
  }
  await script.close();
  assert.deepEqual(keptAside(folder), [], 'A kill damaged a file');
  const { won, played, daysWon } = steps[done - 1].facts;
  return { ...tally, played, won, daysWon };
}
