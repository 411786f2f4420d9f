import { build, mergeConfig, type InlineConfig, type Rolldown } from 'vite';

/** One change sets off several builds, which do not all start at once. */
const SETTLE_MS = 100;

/** Builds the parts, and again after each change. `onBuilt` waits until all of them are whole. */
export async function watchBuilds(parts: InlineConfig[], onBuilt: () => void): Promise<void> {
  const unready = new Set(parts);
  let settling: NodeJS.Timeout | undefined;
  for (const part of parts) {
    const watcher = await build(mergeConfig(part, { build: { watch: {}, sourcemap: true } }));
    (watcher as Rolldown.RolldownWatcher).on('event', ({ code }) => {
      if (code === 'START') {
        unready.add(part);
        clearTimeout(settling);
      }
      if (code === 'BUNDLE_END' && unready.delete(part) && unready.size === 0) {
        settling = setTimeout(onBuilt, SETTLE_MS);
      }
    });
  }
}
