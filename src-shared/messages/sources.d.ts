// What `#messages` gives. A build inlines the files; code run from source reads them from the disk.

export const ENGLISH: string;
/** Every other folder of assets/messages. Each is loaded only when it is wanted. */
export const TRANSLATIONS: Record<string, () => Promise<string>>;
