import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { scratchFolder } from '../../../build/driver/scratch';
import { notesFor, readChangelog } from '../../../build/release/changelog';
import { publishRelease } from '../../../build/release/github-release';
import { installersOf } from '../../../build/release/installers';
import { findRepository } from '../../../build/release/repository';

const repository = 'https://forge.invalid/team/baize';

describe('the changelog', () => {
  const TEXT =
    '# News\n\n## 1.1.0 (2030-02-01)\n\nIt is\nbetter.\n\n### Games\n\n- One\n  more.\n- Two.\n' +
    '\n## 1.0.0 (2030-01-01)\n\nThe first.\n';

  test('begins with this version', () => {
    expect(readChangelog()[0].version).toBe(version);
  });

  test.each(['\n', '\r\n'])('gives a tag its own notes, unwrapped, with lines ending %j', (end) => {
    expect(notesFor('v1.1.0', '1.1.0', readChangelog(TEXT.replaceAll('\n', end)))).toBe(
      'It is better.\n\n### Games\n\n- One more.\n- Two.',
    );
  });

  test.each([
    ['v1.2.0', '1.1.0', TEXT, 'package.json has version 1.1.0'],
    ['v1.2.0', '1.2.0', TEXT, 'must begin with 1.2.0'],
    ['v1.0.0', '1.0.0', '', 'must begin with 1.0.0'],
    ['v1.0.0', '1.0.0', '## 1.0.0\nNews.', 'not of the form'],
    ['v1.0.0', '1.0.0', '## 1.0.0 (2030-31-01)\nNews.', 'not of the form'],
    ['v1.0.0', '1.0.0', '## 1.0.0 (2030-01-01)\n', 'says nothing of 1.0.0'],
  ])('refuses %s of %s, case %#', (tag, packaged, text, cause) => {
    expect(() => notesFor(tag, packaged, readChangelog(text))).toThrow(cause);
  });
});

describe('publishing', () => {
  function publish(files, { version = '1.0.0', failing = ['view'] } = {}) {
    const folder = scratchFolder();
    for (const file of files) writeFileSync(join(folder, file), 'abc');
    const calls = [];
    const missing = publishRelease({ version, notes: 'News.', repository, folder }, (...words) => {
      calls.push(words.map((word) => (word.includes(folder) ? basename(word) : word)).join(' '));
      return !failing.includes(words[1]);
    });
    return { calls, missing, read: (file) => readFileSync(join(folder, file), 'utf8') };
  }
  const filesOf = (version) => installersOf(version).map(({ file }) => file);
  const [WINDOWS] = filesOf('1.0.0');

  test('sends every installer, its checksum and the notes', () => {
    const files = filesOf('1.0.0');
    const { calls, missing, read } = publish([...files, 'Baize-0.9.0-win-x64.exe']);
    expect(missing).toEqual([]);
    expect(calls.at(-1)).toBe(
      `release create v1.0.0 ${files.join(' ')} SHA256SUMS.txt ` +
        '--title=Baize 1.0.0 notes.md --prerelease=false --verify-tag',
    );
    const hash = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
    expect(read('SHA256SUMS.txt')).toBe(files.map((file) => `${hash}  ${file}\n`).join(''));
    expect(read('notes.md')).toMatch(/^News\.\n/);
    expect(read('notes.md')).toContain(`(${repository}/releases/download/v1.0.0/${WINDOWS})`);
  });

  test('goes ahead without the systems that failed, and says so', () => {
    const { calls, missing, read } = publish([WINDOWS]);
    expect(missing).toHaveLength(7);
    expect(calls.at(-1)).toContain(`create v1.0.0 ${WINDOWS} SHA256SUMS.txt`);
    expect(read('notes.md')).toContain('| macOS on Intel | Not available for this version |');
  });

  test('a second run completes the same release', () => {
    expect(publish([WINDOWS], { failing: [] }).calls.slice(1)).toEqual([
      `release upload v1.0.0 ${WINDOWS} SHA256SUMS.txt --clobber`,
      'release edit v1.0.0 --title=Baize 1.0.0 notes.md --prerelease=false --draft=false',
    ]);
  });

  test('marks a preview as one', () => {
    const { calls } = publish(filesOf('1.0.0-rc.1'), { version: '1.0.0-rc.1' });
    expect(calls.at(-1)).toContain('--prerelease=true');
  });

  test('fails with no installer, or when gh does', () => {
    expect(() => publish([])).toThrow('no installer');
    for (const failing of [['view', 'create'], ['upload'], ['edit']]) {
      expect(() => publish([WINDOWS], { failing })).toThrow('could not publish');
    }
  });
});

test("the repository is the workflow's, or else that of package.json", () => {
  const env = { GITHUB_SERVER_URL: 'https://forge.invalid', GITHUB_REPOSITORY: 'fork/baize' };
  expect(findRepository(env, { repository })).toBe('https://forge.invalid/fork/baize');
  for (const given of [repository, `${repository}/`, { url: `git+${repository}.git` }]) {
    expect(findRepository({}, { repository: given })).toBe(repository);
  }
  expect(findRepository({}, {})).toBeUndefined();
  expect(() => findRepository({}, { repository: 'git@forge.invalid:baize' })).toThrow('https');
});
