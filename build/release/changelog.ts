import { readFileSync } from 'node:fs';

export interface Entry {
  version: string;
  date: string;
  /** In Markdown. */
  notes: string;
}

const HEADING = /^(\d+\.\d+\.\d+(?:-[\w.]+)?) \((\d{4}-\d\d-\d\d)\)$/;

export const isPreview = (version: string): boolean => version.includes('-');

/** The versions in CHANGELOG.md, in its order, which is the newest first. */
export function readChangelog(text = readFileSync('CHANGELOG.md', 'utf8')): Entry[] {
  const [, ...sections] = text.split(/^## /m);
  return sections.map((section) => {
    const [heading, ...lines] = section.split(/\r?\n/);
    const [, version, date] = HEADING.exec(heading.trim()) ?? [];
    if (!version || Number.isNaN(Date.parse(date))) {
      throw new Error(`CHANGELOG.md: "## ${heading}" is not of the form "## 1.2.3 (2030-01-31)".`);
    }
    // A release's page would show each of the file's line breaks.
    const notes = lines
      .join('\n')
      .trim()
      .replace(/(?<=\S)\n *(?![-*|#] |\d+\. )(?=\S)/g, ' ');
    if (!notes) throw new Error(`CHANGELOG.md says nothing of ${version}.`);
    return { version, date, notes };
  });
}

/** The notes that a tag publishes, provided that it names this version. */
export function notesFor(tag: string, version: string, [newest]: Entry[]): string {
  if (tag !== `v${version}`) {
    throw new Error(`The tag is ${tag}, but package.json has version ${version}.`);
  }
  if (newest?.version !== version) throw new Error(`CHANGELOG.md must begin with ${version}.`);
  return newest.notes;
}
