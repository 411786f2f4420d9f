import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MESSAGES_FOLDER = fileURLToPath(new URL('../../assets/messages', import.meta.url));

export const translatedLanguages = (): string[] =>
  readdirSync(MESSAGES_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'en')
    .map(({ name }) => name);

export const messageFiles = (language: string): string[] =>
  readdirSync(join(MESSAGES_FOLDER, language), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ftl'))
    .sort()
    .map((name) => join(MESSAGES_FOLDER, language, name));

export const readMessages = (language: string): string =>
  messageFiles(language)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
