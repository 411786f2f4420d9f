import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isPreview } from './changelog';
import { installersOf, type Installer } from './installers';

const CHECKSUMS = 'SHA256SUMS.txt';

export interface Release {
  version: string;
  notes: string;
  /** Its web address. */
  repository: string;
  /** Holds the installers that passed their checks. */
  folder: string;
}

/** Runs GitHub's `gh`, and tells whether it succeeded. */
export type Gh = (...words: string[]) => boolean;

function pageOf({ version, notes, repository }: Release, present: Installer[]): string {
  const link = (file: string) => `[${file}](${repository}/releases/download/v${version}/${file})`;
  const guide = `${repository}/blob/v${version}/docs/installing.md`;
  const rows = installersOf(version).map(({ system, file }) => {
    const isThere = present.some((installer) => installer.file === file);
    return `| ${system} | ${isThere ? link(file) : 'Not available for this version'} |`;
  });
  return [
    notes,
    '',
    '## Download',
    '',
    '| System | File |',
    '| --- | --- |',
    ...rows,
    '',
    `[Installing](${guide}) has the steps for each system. ${link(CHECKSUMS)} has the checksums.`,
    '',
  ].join('\n');
}

/** As `sha256sum --check` reads it. */
function checksumLine(folder: string, file: string): string {
  const hash = createHash('sha256').update(readFileSync(join(folder, file)));
  return `${hash.digest('hex')}  ${file}\n`;
}

/** Publishes the installers that there are, or completes an earlier try. Gives those missing. */
export function publishRelease(release: Release, gh: Gh): Installer[] {
  const { version, folder } = release;
  const all = installersOf(version);
  const present = all.filter(({ file }) => existsSync(join(folder, file)));
  if (present.length === 0) throw new Error(`${folder} holds no installer of ${version}.`);

  const files = present.map(({ file }) => file);
  writeFileSync(join(folder, CHECKSUMS), files.map((file) => checksumLine(folder, file)).join(''));
  const page = join(folder, 'notes.md');
  writeFileSync(page, pageOf(release, present));

  const tag = `v${version}`;
  const assets = [...files, CHECKSUMS].map((file) => join(folder, file));
  const details = [
    `--title=Baize ${version}`,
    `--notes-file=${page}`,
    `--prerelease=${isPreview(version)}`,
  ];
  const isDone = gh('release', 'view', tag)
    ? gh('release', 'upload', tag, ...assets, '--clobber') &&
      gh('release', 'edit', tag, ...details, '--draft=false')
    : gh('release', 'create', tag, ...assets, ...details, '--verify-tag');
  if (!isDone) throw new Error(`gh could not publish ${tag}.`);
  return all.filter((installer) => !present.includes(installer));
}
