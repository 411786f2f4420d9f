import type { Plugin } from 'vite';

/** One careless import would bring these into every start, and zod also breaks the page's policy. */
const KEPT_FOR_LATER = /node_modules.zod.|src-shared.(rules.mechanisms|solver|describe)./;

/** Fails the page's build if what it loads before the first cards holds any of them. */
export const leanStart = (): Plugin => ({
  name: 'lean-start',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((each) => each.type === 'chunk');
    const first = new Set(chunks.filter(({ isEntry }) => isEntry));
    for (const { imports, moduleIds } of first) {
      const stray = moduleIds.find((id) => KEPT_FOR_LATER.test(id));
      if (stray) this.error(`The page would load ${stray} at every start. Put it behind import().`);
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
    }
  },
});
