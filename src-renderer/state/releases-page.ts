import { signal } from '@preact/signals';

/** Where newer versions are, in a build that knows its repository. */
export const releasesPage = signal<string>();
