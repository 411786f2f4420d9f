import { english } from '#shared/messages/english';
import { chooseLanguage, loadWords } from '#shared/messages/languages';
import type { Text } from '#shared/messages/message';

/** The player's language: the one chosen, or else the system's. It may change at any time. */
export class LanguageInUse {
  current = english;
  /** Resolves once `current` is the language last asked for. */
  ready: Promise<void> = Promise.resolve();
  private chosen: string[] = [];
  private ofBrowser: readonly string[] = [];
  private readonly listeners: (() => void)[] = [];

  /** `ofSystem` runs from the most preferred. */
  constructor(private readonly ofSystem: readonly string[] = []) {}

  get language(): string {
    return this.current.language;
  }

  format(text: Text): string {
    return this.current.format(text);
  }

  listen(listener: () => void): void {
    this.listeners.push(listener);
  }

  choose(setting: string): void {
    this.chosen = setting === 'system' ? [] : [setting];
    this.load();
  }

  /** Where the system names no language of ours, the page's browser may. */
  fallBackOn(ofBrowser: readonly string[]): void {
    this.ofBrowser = ofBrowser;
    this.load();
  }

  private load(): void {
    const language = chooseLanguage([...this.chosen, ...this.ofSystem, ...this.ofBrowser]);
    this.ready = this.ready
      .then(async () => {
        if (language === this.language) return;
        this.current = await loadWords(language);
        for (const listener of this.listeners) listener();
      })
      .catch(console.error);
  }
}
