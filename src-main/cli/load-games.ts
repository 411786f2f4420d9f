import type { Registry } from '#shared/games/registry';

/** The games are loaded only by a command that needs them. */
export type LoadGames = () => Promise<Registry>;
