import { FileStorage } from '../../src-main/storage/file-storage';
import { FolderWriter } from '../../src-main/storage/folder-writer';

/** The app's storage, with its writer on this thread. */
export const openFileStorage = (folder, notify) =>
  new FileStorage(folder, notify, new FolderWriter(folder));
