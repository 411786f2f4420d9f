import type { Copy, Digest, Found, Listing } from './data-folder';

/** One document in a commit. With no `change`, it is only looked at. */
export interface Entry {
  name: string;
  /** What its files held when they were last read. */
  seen: Record<Copy, Digest>;
  change?: {
    /** Null removes the document. */
    bytes: Uint8Array | null;
    /** The files that were not understood, and so may not be replaced. */
    keepAside: Copy[];
  };
}

export interface Commit {
  entries: Entry[];
  /** Folders to list. */
  folders: string[];
}

export interface Outcome {
  /** The documents whose files are not as they were seen. If there are any, nothing was changed. */
  surprises: Map<string, Record<Copy, Found>>;
  /** The system's reason for each change that it refused. */
  refused: Map<string, string>;
  listings: Map<string, Listing>;
  identity: string;
}

/** Whatever changes a data folder. */
export interface Writer {
  /** One at a time. It never rejects. */
  commit(commit: Commit): Promise<Outcome>;
  close(): Promise<void>;
}
