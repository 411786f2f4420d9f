import { z } from 'zod';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '#shared/bridge/settings';
import { message } from '#shared/messages/message';
import type { Document, Format, Notify, Storage } from '../storage/storage';

type Stored = Record<string, unknown>;

const NAME = 'settings';

/** Any record passes here, so that one bad setting costs only itself. */
const FORMAT: Format<Stored> = {
  version: 1,
  title: message('file-settings'),
  schema: z.record(z.string(), z.unknown()),
  merge: (held, arriving) => ({ ...arriving, ...held }),
};

export type SettingsListener = (settings: Settings, before: Settings) => void;

/** Stores only what the player has chosen, and leaves alone whatever it does not understand. */
export class SettingsService {
  current: Settings = DEFAULT_SETTINGS;
  private readonly document: Document<Stored>;
  private readonly listeners: SettingsListener[] = [];

  constructor(
    storage: Storage,
    private readonly notify: Notify,
  ) {
    this.document = storage.document(NAME, FORMAT);
    this.load();
    storage.onArrival((names) => names.has(NAME) && this.load());
  }

  listen(listener: SettingsListener): void {
    this.listeners.push(listener);
  }

  change(changes: Partial<Settings>): Settings {
    const given = Object.fromEntries(
      Object.entries(changes).filter(([, value]) => value !== undefined),
    );
    this.document.write({ ...this.document.read(), ...given });
    this.apply(given);
    return this.current;
  }

  private load(): void {
    const stored = this.document.read() ?? {};
    const understood: Stored = {};
    const names: string[] = [];
    for (const [name, schema] of Object.entries(settingsSchema.shape)) {
      if (!Object.hasOwn(stored, name)) continue;
      const value = schema.safeParse(stored[name]);
      if (value.success) understood[name] = value.data;
      else names.push(name);
    }
    this.apply(understood);
    if (names.length === 0) return;
    const text = message('storage-bad-settings', { names });
    this.notify({ topic: 'settings', tone: 'warning', text });
  }

  private apply(changes: Partial<Settings>): void {
    const before = this.current;
    this.current = { ...before, ...changes };
    for (const listener of this.listeners) listener(this.current, before);
  }
}
