import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMAND } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';

const folder = scratchFolder();
const OPTIONS = { cwd: folder, encoding: 'utf8', timeout: 60_000 } as const;
const baize = (words, input: string | Buffer = '') =>
  spawnSync(process.execPath, [COMMAND, ...words], { ...OPTIONS, input });
const idsIn = ({ stdout }) => [...stdout.matchAll(/^\{"id":([^,]*),/gm)].map(([, id]) => id);

const dealt = baize(['deal', 'golf', '1', '2', '3']);
const [one, two, three] = dealt.stdout.split('\n');
writeFileSync(join(folder, 'a.jsonl'), one);
writeFileSync(join(folder, 'b.jsonl'), Buffer.from(`\uFEFF${three}\r\n`, 'utf16le').swap16());

test('deal and daily answer every argument', () => {
  expect(idsIn(dealt)).toEqual(['"golf-1"', '"golf-2"', '"golf-3"']);
  const { stdout } = baize(['daily', '2026-01-02', '2026-01-01']);
  expect(stdout.match(/2026-\d\d-\d\d/g)).toEqual(['2026-01-02', '2026-01-01']);
});

test.each(['moves', 'solve', 'hint', 'autoplay'])('%s answers every file in turn', (command) => {
  const run = baize([command, 'a.jsonl', '-', 'b.jsonl'], two);
  expect([run.status, idsIn(run)]).toEqual([0, idsIn(dealt)]);
});

test('a file that cannot be read is named, and the others still run', () => {
  const run = baize(['moves', 'absent.jsonl', 'a.jsonl', '.', 'b.jsonl']);
  expect([run.status, idsIn(run)]).toEqual([1, ['"golf-1"', '"golf-3"']]);
  expect(run.stderr).toMatch(/absent.jsonl: there is no such file.*\n.*it is a folder/);
});

test('a long number comes back as it was given', () => {
  const run = baize(['moves'], one.replace('"golf-1"', '12345678901234567891'));
  expect([run.status, idsIn(run)]).toEqual([0, ['12345678901234567891']]);
});

test('a line is answered before the input ends', async () => {
  const child = spawn(process.execPath, [COMMAND, 'moves']);
  for (const line of [one, '{"id":"cut', two]) {
    child.stdin.write(`${line}\n`);
    expect(String(await once(child.stdout, 'data'))).toMatch(/^\{"id":.*\}\n$/);
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('--data-dir before a command is let by, with a warning', () => {
  const run = baize(['--data-dir', 'data', 'deal', 'golf', '1']);
  expect([run.status, run.stdout]).toEqual([0, `${one}\n`]);
  expect(run.stderr).toContain("'--data-dir' has no effect on 'deal'");
});

describe.runIf(process.platform === 'linux')('from a shell', () => {
  const shell = (script) =>
    spawnSync(
      'bash',
      ['-c', `baize() { "$0" "${COMMAND}" "$@"; }; ${script}`, process.execPath],
      OPTIONS,
    );

  test.each([
    'games',
    'deal golf 1',
    'daily',
    'moves a.jsonl',
    'solve a.jsonl',
    'hint a.jsonl',
    'autoplay a.jsonl',
    '--help',
    'solve --help',
    '--version',
    '--browser --no-open --data-dir data',
  ])('baize %s fails on a full disk', (words) => {
    const { status, stderr } = shell(`baize ${words} >/dev/full`);
    expect([status, stderr]).toEqual([1, expect.stringContaining('no space left')]);
  });

  test('an answer that is only partly written is a failure', () => {
    const script = 'printf "%1000s" "" >out; ulimit -f 1; trap "" XFSZ; baize deal golf 1 >>out';
    expect(shell(script)).toMatchObject({ status: 1, stderr: expect.stringContaining('EFBIG') });
  });

  test('a closed pipe is forgiven', () => {
    const run = shell('set -o pipefail; baize deal golf $(seq 2000) | head -1');
    expect(run).toMatchObject({ status: 0, stdout: `${one}\n`, stderr: '' });
  });

  test('a folder as standard input is refused', () => {
    const stderr = 'baize: Cannot read standard input: it is a folder.\n';
    expect(shell('baize moves <.')).toMatchObject({ status: 1, stderr });
  });
});
