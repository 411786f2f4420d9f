import { english } from '../messages/english';
import type { Argument, Text } from '../messages/message';

const isText = (value: Argument | undefined): value is Text =>
  typeof value === 'object' ? 'id' in value : typeof value === 'string';

/** The same text, with J, Q, K and A for any rank's index in it, whatever language words the rest. */
export function withEnglishRanks(text: Text): Text {
  if (typeof text === 'string') return text;
  if (text.id === 'rank-index') return english.format(text);
  const replaced = (value: Argument | undefined): Argument | undefined =>
    Array.isArray(value)
      ? (value as (Text | number)[]).map((each) => (isText(each) ? withEnglishRanks(each) : each))
      : isText(value)
        ? withEnglishRanks(value)
        : value;
  const args = Object.entries(text.args ?? {}).map(([name, value]) => [name, replaced(value)]);
  return { ...text, args: Object.fromEntries(args) };
}
