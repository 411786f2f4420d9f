import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { ABSENT, codeOf, UNREADABLE, type DataFolder } from './data-folder';

/** A commit works in a folder of its own, and whatever else is in staging/ is not Baize's. */
const PREFIX = 'baize-commit-';
const OWN = new RegExp(`^${PREFIX}[0-9a-f-]{36}$`);
const PLAN = 'plan.json';

export const DOCUMENT_NAME = /^[\w-][\w.+-]*(\/[\w-][\w.+-]*)*$/;

/** A document goes from one digest to another. Its new file is named for its place in the plan. */
const planSchema = z.array(
  z.object({ name: z.string().check(z.regex(DOCUMENT_NAME)), from: z.string(), to: z.string() }),
);
export type Plan = z.infer<typeof planSchema>;

/** What file systems without hard links, such as a memory stick's, say when asked for one. */
const NO_LINKS = new Set(['EPERM', 'ENOTSUP', 'EOPNOTSUPP', 'ENOSYS', 'EISDIR', 'EINVAL']);

/**
 * Where one commit's files wait. Every step passes through this folder, so that a step fails,
 * instead of harming an unread file, if another data folder has taken the place of this one.
 */
export class Stage {
  constructor(
    private readonly folder: DataFolder,
    readonly path = join(folder.staging, PREFIX + randomUUID()),
  ) {}

  file(name: string | number): string {
    return join(this.path, `${name}.json`);
  }

  /** From here on, the next start finishes what a kill cuts short. */
  writePlan(plan: Plan): void {
    fs.writeFileSync(join(this.path, PLAN), JSON.stringify(plan));
  }

  /** Puts a staged file in its place. A place that was seen empty is never written over. */
  publish(staged: string | number, path: string, wasAbsent: boolean): void {
    try {
      if (wasAbsent) return fs.linkSync(this.file(staged), path);
    } catch (error) {
      if (!NO_LINKS.has(codeOf(error))) throw error;
    }
    fs.renameSync(this.file(staged), path);
  }

  carryOut({ name, from, to }: Plan[number], index: number): void {
    const path = this.folder.path(name, 'current');
    if (to !== ABSENT) this.publish(index, path, from === ABSENT);
    else if (from !== ABSENT) fs.renameSync(path, this.file(`removed-${index}`));
  }

  /** The plan goes first. `rmSync` fails on Windows paths beyond ASCII in Node 23 to 24.13. */
  clear(): void {
    const files = fs.readdirSync(this.path).sort((a, b) => Number(b === PLAN) - Number(a === PLAN));
    for (const file of files) fs.unlinkSync(join(this.path, file));
    fs.rmdirSync(this.path);
  }

  /** Carries out the rest of the plan, if every file is still as it says. */
  finish(): void {
    const digestAt = (path: string) => {
      const { digest, code } = this.folder.read(path);
      if (digest === UNREADABLE) throw Object.assign(new Error(`Cannot read ${path}.`), { code });
      return digest;
    };
    if (digestAt(join(this.path, PLAN)) === ABSENT) return;
    const left = [...this.readPlan().entries()].filter(
      ([, { name, to }]) => digestAt(this.folder.path(name, 'current')) !== to,
    );
    const holds = left.every(
      ([index, { name, from, to }]) =>
        digestAt(this.folder.path(name, 'current')) === from && digestAt(this.file(index)) === to,
    );
    if (!holds) return;
    for (const [index, step] of left) {
      const copy = this.folder.path(step.name, 'lastGood');
      if (step.to === ABSENT && digestAt(copy) === step.from) {
        fs.renameSync(copy, this.file(`removed-copy-${index}`));
      }
      this.carryOut(step, index);
    }
  }

  private readPlan(): Plan {
    const text = fs.readFileSync(join(this.path, PLAN), 'utf8');
    try {
      return planSchema.parse(JSON.parse(text));
    } catch {
      // It was cut short, so no step of it had been taken.
      return [];
    }
  }
}

/** Finishes and clears away the commits that were cut short. Tells whether none is left. */
export function finishInterrupted(folder: DataFolder): boolean {
  try {
    for (const name of fs.readdirSync(folder.staging).filter((each) => OWN.test(each))) {
      const stage = new Stage(folder, join(folder.staging, name));
      stage.finish();
      stage.clear();
    }
    return true;
  } catch {
    return false;
  }
}
