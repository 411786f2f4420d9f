// Gives the compiler every message's id and arguments, read from the English files.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { readSignatures, type Signature } from './signatures';

const IDS = new URL('../../src-shared/messages/ids.d.ts', import.meta.url);

function typeOf(signature: Signature): string {
  const fields = [...signature].map(
    ([name, { type, optional }]) => `'${name}'${optional ? '?' : ''}: ${type}`,
  );
  return fields.length === 0 ? 'undefined' : `{ ${fields.join('; ')} }`;
}

const text = [
  '// Written by `npm run messages`.',
  "import type { Argument } from './message';",
  'export interface MessageArguments {',
  ...[...readSignatures('en')].map(([id, signature]) => `  '${id}': ${typeOf(signature)};`),
  '}\n',
].join('\n');

// A newer file would look like a reason to build again.
if (!existsSync(IDS) || readFileSync(IDS, 'utf8') !== text) writeFileSync(IDS, text);
