// `npm run release -- TAG` checks that the tag may be released. Given a folder of installers too, as
// the workflow gives it, it publishes them on GitHub.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { version } from '../../package.json';
import { isPreview, notesFor, readChangelog } from './changelog';
import { publishRelease, type Gh } from './github-release';
import { findRepository } from './repository';

const [tag, folder] = process.argv.slice(2);
assert(tag, `Name the tag, as in: npm run release -- v${version}`);
const notes = notesFor(tag, version, readChangelog());
assert(
  isPreview(version) || existsSync(`tests/fixtures/releases/${version}`),
  `The files of ${version} are not kept. Run: npm run keep-release-files`,
);

if (folder) {
  const repository = findRepository();
  assert(repository, 'Name the repository in package.json.');
  const gh: Gh = (...words) => {
    const { status, error } = spawnSync('gh', [...words, `--repo=${repository}`], {
      stdio: 'inherit',
    });
    if (error) throw error;
    return status === 0;
  };
  const missing = publishRelease({ version, notes, repository, folder }, gh);
  for (const { file } of missing) console.log(`::warning::The release lacks ${file}.`);
} else console.log(`${tag} may be released, with these notes:\n\n${notes}`);
