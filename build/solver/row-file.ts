import { readFileSync, renameSync, writeFileSync } from 'node:fs';

export const readRows = <Row>(file: string): Record<string, Row> =>
  JSON.parse(readFileSync(file, 'utf8'));

/** JSON with a line to each key, so that diffs stay readable. It is never left half written. */
export function writeRows(file: string, rows: Record<string, unknown>): void {
  const lines = Object.entries(rows).map(([key, row]) => `"${key}":${JSON.stringify(row)}`);
  writeFileSync(`${file}.new`, `{\n${lines.sort().join(',\n')}\n}\n`);
  renameSync(`${file}.new`, file);
}
