// Gives the compiler every message's id and arguments, read from the English files, and holds the
// other languages to them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { translatedLanguages } from './files';
import type { Signature } from './signatures';
import { faultsOf, readLanguage } from './translation';

const IDS = new URL('../../src-shared/messages/ids.d.ts', import.meta.url);

function typeOf(signature: Signature): string {
  const fields = [...signature].map(
    ([name, { type, optional }]) => `'${name}'${optional ? '?' : ''}: ${type}`,
  );
  return fields.length === 0 ? 'undefined' : `{ ${fields.join('; ')} }`;
}

const english = readLanguage('en');

const text = [
  '// Written by `npm run messages`.',
  "import type { Argument } from './message';",
  'export interface MessageArguments {',
  ...[...english.signatures].map(([id, signature]) => `  '${id}': ${typeOf(signature)};`),
  '}\n',
].join('\n');

// A newer file would look like a reason to build again.
if (!existsSync(IDS) || readFileSync(IDS, 'utf8') !== text) writeFileSync(IDS, text);

const faults = translatedLanguages().flatMap((language) => faultsOf(language, english));
if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exit(1);
}
