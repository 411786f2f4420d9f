// The thread that waits for the disk, so that the window never does.
import { parentPort, workerData } from 'node:worker_threads';
import type { Commit } from './commit';
import { FolderWriter } from './folder-writer';

const writer = new FolderWriter(workerData as string);

parentPort?.on('message', (commit: Commit) => {
  void writer.commit(commit).then((outcome) => parentPort?.postMessage(outcome));
});
