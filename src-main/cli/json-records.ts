import { parseTree, type Node } from 'jsonc-parser';

/** One value of the input. `id` is JSON text, so that a number too long for a double stays exact. */
export type JsonRecord = { id: string } & ({ value: unknown } | { error: string });

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** How many more brackets a line opens than it closes. */
function depthOf(line: string): number {
  const bare = line.replace(/\\./g, '').replace(/"[^"]*"/g, '');
  return bare.split(/[[{]/).length - bare.split(/[\]}]/).length;
}

function idText(value: unknown, source: () => string): string {
  const id = isObject(value) ? value.id : undefined;
  if (typeof id === 'number' && !Number.isSafeInteger(id)) return source();
  return id === undefined || typeof id === 'object' ? 'null' : JSON.stringify(id);
}

function recordsIn(lines: string[]): JsonRecord[] {
  const text = lines.join('\n');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const subject = lines.length > 1 ? `These ${lines.length} lines are` : 'This line is';
    return [{ id: 'null', error: `${subject} not JSON: ${(error as Error).message}.` }];
  }
  const list: unknown[] | undefined = Array.isArray(json) && json.some(isObject) ? json : undefined;
  let tree: Node | undefined;
  function idSource(index: number): string {
    tree ??= parseTree(text)!;
    const fields = (list ? tree.children![index] : tree).children!.map((each) => each.children!);
    const [, { offset, length }] = fields.findLast(([key]) => key.value === 'id')!;
    return text.slice(offset, offset + length);
  }
  return (list ?? [json]).map((value, at) => ({ id: idText(value, () => idSource(at)), value }));
}

/** Only in a list can an object that is not indented belong to the lines before it. */
const awaitsItem = (lines: string[]) =>
  lines[0].startsWith('[') && /[[,]$/.test(lines[lines.length - 1]);

/**
 * Reads JSON Lines, and also what a pretty-printer makes of them: values over several lines, or one
 * list of them all. A line that is merely cut short spoils only itself.
 */
export async function* readRecords(lines: AsyncIterable<string>): AsyncGenerator<JsonRecord> {
  let held: string[] = [];
  let depth = 0;
  function release(): JsonRecord[] {
    const records = held.length > 0 ? recordsIn(held) : [];
    [held, depth] = [[], 0];
    return records;
  }
  for await (const given of lines) {
    // Trimming also drops a byte-order mark, wherever joining files has left one.
    const line = given.trim();
    if (line === '') continue;
    if (held.length > 0 && given.startsWith('{') && !awaitsItem(held)) yield* release();
    held.push(line);
    depth += depthOf(line);
    const goesOn = depth > 0 && (held.length > 1 || /^[[{](.*[[{,])?$/.test(line));
    if (!goesOn) yield* release();
  }
  yield* release();
}
