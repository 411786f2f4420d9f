/** `files` holds each document as JSON, under its name. */
export function memoryStorage(files = new Map()) {
  return {
    document: (name, format) => ({
      read: () => (files.has(name) ? format.schema.parse(JSON.parse(files.get(name))) : undefined),
      write: (content) => void files.set(name, JSON.stringify(content)),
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
