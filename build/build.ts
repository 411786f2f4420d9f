// Builds everything into out/, or only the parts named: `npm run build -- cli worker`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { LICENCES_FILE, REPOSITORY_FILE } from '../src-main/host/folders';
import { collectLicences } from './licences';
import './messages/write-ids';
import { partsFor } from './parts';
import { findRepository } from './release/repository';

const parts = new Map(Object.entries(await partsFor('production', 'out')));
const names = [...parts.keys()];

const licences = collectLicences();
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : names) {
  const part = parts.get(name);
  if (!part) throw new Error(`No part is called ${name}. Try ${names.join(', ')}.`);
  await build({ ...part, plugins: [part.plugins, licences.plugin] });
}
writeFileSync(join('out', REPOSITORY_FILE), findRepository() ?? '');
if (named.length === 0) writeFileSync(join('out/renderer', LICENCES_FILE), licences.text());
