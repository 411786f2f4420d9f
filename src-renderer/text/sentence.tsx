import type { ComponentChildren } from 'preact';
import type { Argument, Message } from '#shared/messages/message';
import { worded } from './words';

const TAG = /<([a-z-]+)(?:\/>|>(.*?)<\/\1>)/s;
/** Stands for "<" in an argument, so that a name or a path can never be taken for a tag. */
const INERT = '\uFDD0';

type Element = (words: string) => ComponentChildren;

function inert<Value extends Argument | undefined>(value: Value): Value;
function inert(value: Argument | undefined): unknown {
  if (typeof value === 'string') return value.replaceAll('<', INERT);
  if (typeof value !== 'object' || value instanceof Date) return value;
  if (!('id' in value)) return value.map(inert);
  const args = Object.entries(value.args ?? {}).map(([name, each]) => [name, inert(each)]);
  return { id: value.id, args: Object.fromEntries(args) as Message['args'] };
}

const restored = (words = '') => words.replaceAll(INERT, '<');

interface SentenceProps {
  text: Message;
  /** What each `<name>words</name>` or `<name/>` becomes. `<b>` and `<kbd>` need no entry. */
  elements?: Record<string, Element>;
}

const PLAIN: Record<string, Element> = {
  b: (words) => <b>{words}</b>,
  kbd: (words) => <kbd>{words}</kbd>,
};

/** A whole message with elements inside it, wherever the language puts them. Tags do not nest. */
export function Sentence({ text, elements }: SentenceProps) {
  const known = { ...PLAIN, ...elements };
  const [first, ...rest] = worded(inert(text)).split(TAG);
  const parts: ComponentChildren[] = [restored(first)];
  for (let at = 0; at < rest.length; at += 3) {
    const [name, words, after] = rest.slice(at, at + 3);
    parts.push(known[name]?.(restored(words)) ?? restored(words), restored(after));
  }
  return <>{parts}</>;
}
