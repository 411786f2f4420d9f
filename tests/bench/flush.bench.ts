// Ten quick clicks on a disk whose every flush takes 50 ms.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { unwrap } from '#shared/result';
import { COMMAND, startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge } from '../../build/driver/socket-bridge';
import { printTimes } from '../support/figures';

const ROUNDS = 10;
const CLICKS = 10;
const SLOW_FLUSH = fileURLToPath(new URL('slow-flush.cjs', import.meta.url));

const command = [process.execPath, '--require', SLOW_FLUSH, COMMAND];
const host = await startHost(scratchFolder(), { command });
const reports = createInterface(host.child.stdout);
const bridge = connectBridge(host.address);
unwrap(await bridge.call('open'));

async function longestStall(): Promise<number> {
  host.child.stdin.write('\n');
  return Number(await once(reports, 'line'));
}

const stalls = [];
for (const gapMs of [0, 20, 150]) {
  const waits = [];
  for (let round = 1; round <= ROUNDS; round++) {
    // A deal's first move is the slowest, as it writes a second file.
    unwrap(await bridge.call('newDeal', { game: 'klondike', deal: round }));
    await longestStall();
    const answers = [];
    for (let click = 0; click < CLICKS; click++) {
      if (click > 0 && gapMs > 0) await sleep(gapMs);
      answers.push(bridge.call('play', { move: 's' }).then(unwrap));
    }
    const lastAt = performance.now();
    await Promise.all(answers);
    waits.push(performance.now() - lastAt);
    stalls.push(await longestStall());
  }
  if (Math.min(...waits) < 50) throw new Error('A move was confirmed before it could be flushed.');
  printTimes(`Last of ten clicks ${gapMs} ms apart to all confirmed`, waits, { at: 100, ms: 300 });
}
printTimes("The event loop's longest stall in each round", stalls, { at: 100, ms: 10 });
bridge.close();
await host.stop();
