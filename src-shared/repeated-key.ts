import { visit } from 'jsonc-parser';
import { message, type Message } from './messages/message';

const MOST_QUOTED = 40;

/**
 * Names the first key that an object in some JSON has twice, where a parser would silently take the
 * last. `lineOf` numbers the text's lines, which it is given counting from 0.
 */
export function repeatedKey(text: string, lineOf: (row: number) => number): Message | undefined {
  const objects: Map<string, number>[] = [];
  let found: Message | undefined;
  visit(text, {
    onObjectBegin: () => void objects.push(new Map()),
    onObjectEnd: () => void objects.pop(),
    onObjectProperty(key, _offset, _length, row) {
      const [rows, name] = [objects.at(-1)!, key.trim().toLowerCase()];
      const first = rows.get(name);
      if (first === undefined) return void rows.set(name, row);
      const lines = [...new Set([first, row])].map((each) => String(lineOf(each)));
      found ??= message('json-key-twice', { key: key.slice(0, MOST_QUOTED), lines });
    },
  });
  return found;
}
