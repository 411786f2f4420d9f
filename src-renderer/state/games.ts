import { signal } from '@preact/signals';
import type { Registry } from '#shared/games/registry';

/** The games that can be played. The entry point sets it before anything is rendered. */
export const games = signal<Registry>(undefined!);
