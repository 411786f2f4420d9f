import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import Store from 'electron-store';
import type { Commit, Entry, Outcome, Writer } from './commit';
import { ABSENT, codeOf, DataFolder, digestOf, UNREADABLE, type Copy } from './data-folder';
import { finishInterrupted, Stage } from './staging';

type Change = Required<Entry>;

const isChange = (entry: Entry): entry is Change => entry.change !== undefined;

/** What one of a document's files holds once those that are kept aside have gone. */
const left = ({ seen, change }: Change, copy: Copy) =>
  change.keepAside.includes(copy) ? ABSENT : seen[copy];

/** Gives the system's reason if the action fails. */
function refusal(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    return codeOf(error);
  }
}

/** Changes a data folder. It waits for the disk, so the app runs it on a thread of its own. */
export class FolderWriter implements Writer {
  private readonly folder: DataFolder;
  /** The identity of the folder whose staging/ is known to hold nothing of Baize's. */
  private tidied: string | undefined;

  constructor(root: string) {
    this.folder = new DataFolder(root);
  }

  async commit({ entries, folders }: Commit): Promise<Outcome> {
    const { folder } = this;
    const changes = entries.filter(isChange);
    // A folder that cannot be made shows in what is read from it.
    if (entries.length > 0) refusal(() => fs.mkdirSync(folder.root, { recursive: true }));
    const identity = folder.identity();
    if (identity !== this.tidied && finishInterrupted(folder)) this.tidied = identity;

    const stage = new Stage(folder);
    const refused = changes.length > 0 ? this.stageAll(stage, changes) : new Map<string, string>();
    // After the slow part, so that as little as can be happens between the look and the change.
    const surprises = this.findSurprises(entries);
    const staged = surprises.size > 0 ? [] : changes.filter(({ name }) => !refused.has(name));
    this.publishAll(stage, changes, staged, refused);
    if (changes.length > 0 && refusal(() => stage.clear())) this.tidied = undefined;

    const touched = new Set(staged.map(({ name }) => dirname(folder.path(name, 'current'))));
    await Promise.all([...touched].map(flushFolder));
    const listings = new Map(folders.map((name) => [name, folder.list(name)]));
    return { surprises, refused, listings, identity };
  }

  async close(): Promise<void> {}

  /** A place that cannot be made refuses its own document; a full disk refuses them all. */
  private stageAll(stage: Stage, changes: Change[]): Map<string, string> {
    const refused = new Map<string, string>();
    for (const { name } of changes) {
      const code = refusal(() => makeFolderFor(this.folder.path(name, 'current')));
      if (code) refused.set(name, code);
    }
    const code = refusal(() => {
      fs.mkdirSync(stage.path, { recursive: true });
      for (const [index, { change }] of changes.entries()) {
        if (change.bytes) writeFlushed(stage, index, change.bytes);
      }
    });
    return code ? new Map(changes.map(({ name }) => [name, code])) : refused;
  }

  private findSurprises(entries: Entry[]): Outcome['surprises'] {
    const surprises: Outcome['surprises'] = new Map();
    for (const { name, seen } of entries) {
      const { current, lastGood } = this.folder.readBoth(name);
      if (current.digest === seen.current && lastGood.digest === seen.lastGood) continue;
      surprises.set(name, { current, lastGood });
    }
    return surprises;
  }

  private publishAll(stage: Stage, all: Change[], staged: Change[], refused: Outcome['refused']) {
    const plan = all.map((entry) => ({
      name: entry.name,
      from: left(entry, 'current'),
      to: entry.change.bytes ? digestOf(entry.change.bytes) : ABSENT,
    }));
    const attempt = (step: (entry: Change, index: number) => void) => {
      for (const entry of staged.filter(({ name }) => !refused.has(name))) {
        const code = refusal(() => step(entry, all.indexOf(entry)));
        if (code) refused.set(entry.name, code);
      }
    };
    attempt(({ name, change }) => change.keepAside.forEach((copy) => this.keepAside(name, copy)));
    const unplanned = staged.length > 1 && refusal(() => stage.writePlan(plan));
    if (unplanned) for (const { name } of staged) refused.set(name, unplanned);
    attempt((entry, index) => {
      const { bytes } = entry.change;
      // In this order, a kill cannot bring a removed document back from its copy.
      if (!bytes) this.removeLastGood(stage, entry, index);
      stage.carryOut(plan[index], index);
      if (bytes) this.writeLastGood(stage, entry, bytes, index);
    });
  }

  /** Moves a file to where nothing will overwrite it. */
  private keepAside(name: string, copy: Copy): void {
    const { keptAside } = this.folder;
    fs.mkdirSync(keptAside, { recursive: true });
    const number = fs.readdirSync(keptAside).length + 1;
    const file = `${name.replaceAll('/', '-')}.${number}.${randomBytes(4).toString('hex')}.json`;
    fs.renameSync(this.folder.path(name, copy), join(keptAside, file));
  }

  /** Not flushed, to keep moves quick. If it fails, the older copy stays. */
  private writeLastGood(stage: Stage, entry: Change, bytes: Uint8Array, index: number): void {
    if (entry.seen.lastGood === UNREADABLE) return;
    const path = this.folder.path(entry.name, 'lastGood');
    refusal(() => {
      makeFolderFor(path);
      fs.writeFileSync(stage.file(`copy-${index}`), bytes);
      stage.publish(`copy-${index}`, path, left(entry, 'lastGood') === ABSENT);
    });
  }

  private removeLastGood(stage: Stage, entry: Change, index: number): void {
    const digest = left(entry, 'lastGood');
    if (digest === UNREADABLE) throw new Error('The copy has not been read.');
    if (digest === ABSENT) return;
    fs.renameSync(this.folder.path(entry.name, 'lastGood'), stage.file(`removed-copy-${index}`));
  }
}

const makeFolderFor = (path: string) => fs.mkdirSync(dirname(path), { recursive: true });

/** On a nearly full disk electron-store writes part of a file and reports success. */
function writeFlushed(stage: Stage, index: number, bytes: Uint8Array): void {
  const text = Buffer.from(bytes).toString();
  new Store({ cwd: stage.path, name: String(index), serialize: () => text }).store = {};
  if (fs.readFileSync(stage.file(index)).equals(bytes)) return;
  throw Object.assign(new Error('The file was cut short.'), { code: 'ENOSPC' });
}

/** Until its folder is flushed, a rename can be undone by a power cut. */
async function flushFolder(folder: string): Promise<void> {
  try {
    const handle = await fs.promises.open(folder, 'r');
    await handle.sync().finally(() => handle.close());
  } catch {
    // Windows and some file systems cannot flush a folder.
  }
}
