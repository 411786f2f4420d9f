// Loaded into each of the host's threads. It delays every flush, and the main thread prints its
// longest stall since the last time that it was asked, which any line on standard input does.
const fs = require('node:fs');
const { monitorEventLoopDelay } = require('node:perf_hooks');
const { setTimeout: sleep } = require('node:timers/promises');
const { isMainThread } = require('node:worker_threads');

const FLUSH_MS = 50;

const { fsyncSync } = fs;
fs.fsyncSync = (file) => {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FLUSH_MS);
  fsyncSync(file);
};

const { open } = fs.promises;
fs.promises.open = async (...words) => {
  const handle = await open(...words);
  const sync = handle.sync.bind(handle);
  return Object.assign(handle, { sync: () => sleep(FLUSH_MS).then(sync) });
};

if (isMainThread) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  process.stdin.on('data', () => {
    console.log(delays.max / 1e6);
    delays.reset();
  });
}
