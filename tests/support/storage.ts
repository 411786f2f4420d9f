import { FileStorage } from '../../src-main/storage/file-storage';
import { FolderWriter } from '../../src-main/storage/folder-writer';

/** The app's storage, with its writer on this thread. */
export const openFileStorage = (folder, notify) =>
  new FileStorage(folder, notify, new FolderWriter(folder));

export function memoryStorage() {
  const files = new Map();
  return {
    document: (name) => ({
      read: () => structuredClone(files.get(name)),
      write: (content) => void files.set(name, structuredClone(content)),
      remove: () => void files.delete(name),
    }),
    list: (folder) =>
      [...files.keys()].flatMap((name) =>
        name.startsWith(`${folder}/`) ? name.split('/')[1] : [],
      ),
    onArrival() {},
    async saved() {},
    async close() {},
  };
}
