import type { Listing } from './data-folder';

/** What the app has been told is in each folder, so that a document that turns up later is noticed. */
export class Listings {
  private readonly told = new Map<string, { names: Set<string>; code?: string }>();
  private readonly doubted = new Set<string>();

  /** The system's reasons for the folders that could not be listed. */
  get troubles(): string[] {
    return [...this.told.values()].flatMap(({ code }) => code ?? []);
  }

  /** A name that any answer has left out is news when it is next seen. */
  note(folder: string, { names, code }: Listing): void {
    const before = this.told.get(folder)?.names;
    this.told.set(folder, {
      names: new Set(names.filter((name) => before?.has(name) ?? true)),
      code,
    });
    this.doubted.add(folder);
  }

  /** The app's own documents are no news to it. */
  noteWritten(path: string): void {
    const [folder, name] = path.split('/');
    this.told.get(folder)?.names.add(name);
  }

  doubtAll(): void {
    for (const folder of this.told.keys()) this.doubted.add(folder);
  }

  /** The folders to list in the next commit. */
  takeDoubted(): string[] {
    const folders = [...this.told].filter(([name, { code }]) => code || this.doubted.has(name));
    this.doubted.clear();
    return folders.map(([name]) => name);
  }

  /** Gives the paths of the documents that are news. */
  takeIn(listings: ReadonlyMap<string, Listing>): string[] {
    return [...listings].flatMap(([folder, { names, code }]) => {
      const known = this.told.get(folder)?.names ?? new Set();
      this.told.set(folder, { names: new Set([...known, ...names]), code });
      return names.filter((name) => !known.has(name)).map((name) => `${folder}/${name}`);
    });
  }
}
