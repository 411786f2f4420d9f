import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MESSAGES_FOLDER = fileURLToPath(new URL('../../assets/messages', import.meta.url));

export const translatedLanguages = (): string[] =>
  readdirSync(MESSAGES_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'en')
    .map(({ name }) => name);

/** `language` names a folder of assets/messages, or is the path of one elsewhere. */
export const messageFiles = (language: string): string[] =>
  readdirSync(resolve(MESSAGES_FOLDER, language), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ftl'))
    .sort()
    .map((name) => resolve(MESSAGES_FOLDER, language, name));

export const readMessages = (language: string): string =>
  messageFiles(language)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
