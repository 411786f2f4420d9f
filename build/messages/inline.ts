import type { Plugin } from 'vite';
import { messageFiles, readMessages, translatedLanguages } from './files';

const SPECIFIER = '#messages';
const MODULE = '\0messages';

/** Comments are for translators. */
const compact = (source: string) => JSON.stringify(source.replace(/^(#.*)?\n/gm, ''));

/** `#messages` for builds: English inline, and a chunk for each other language. */
export const inlineMessages = (): Plugin => ({
  name: 'messages',
  enforce: 'pre',
  resolveId: (id) => (id.startsWith(SPECIFIER) ? id.replace(SPECIFIER, MODULE) : undefined),
  load(id) {
    if (!id.startsWith(MODULE)) return undefined;
    const language = id.slice(MODULE.length + 1) || 'en';
    for (const file of messageFiles(language)) this.addWatchFile(file);
    const source = compact(readMessages(language));
    if (id !== MODULE) return `export default ${source};`;
    const loaders = translatedLanguages().map(
      (each) => `'${each}': () => import('${SPECIFIER}/${each}').then((chunk) => chunk.default)`,
    );
    return `export const ENGLISH = ${source};\nexport const TRANSLATIONS = { ${loaders.join()} };`;
  },
});
