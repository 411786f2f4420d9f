import type { FluentVariable } from '@fluent/bundle';
import { GRAMMAR, List, Phrase, spelling } from './grammar';
import { LazyBundle } from './lazy-bundle';
import type { Argument, Message, MessageId, Text } from './message';
import { QuickNumber } from './quick-number';

interface Language {
  /** The name of its folder of messages. */
  language: string;
  /** For `Intl` and `<html lang>`. */
  locale: string;
  /** All its Fluent files, joined. */
  source: string;
  transform?: (text: string) => string;
}

/** Puts messages into the words of one language. */
export class Words {
  readonly language: string;
  readonly locale: string;
  private parsed: LazyBundle | undefined;

  constructor(private readonly given: Language) {
    this.language = given.language;
    this.locale = given.locale;
  }

  /** For messages that a language may add, such as its own name for a game. */
  optional(id: string): string | undefined {
    return this.messages.getMessage(id) ? this.format({ id: id as MessageId }) : undefined;
  }

  format(text: Text): string {
    return typeof text === 'string' ? text : this.formatPart(text);
  }

  /** A message's value, or else one of its attributes, which is empty if it has no such. */
  formatPart({ id, args = {} }: Message, attribute?: string): string {
    const found = this.messages.getMessage(id);
    const pattern = attribute ? found?.attributes[attribute] : found?.value;
    if (!pattern) return attribute ? '' : `{${id}}`;
    const variables: Record<string, FluentVariable> = {};
    for (const [name, value] of Object.entries(args)) {
      if (value !== undefined) variables[name] = this.variable(value);
    }
    // With a list to take its errors, Fluent gives a selector that has no value its default variant.
    return this.messages.formatPattern(pattern, variables, []);
  }

  private variable(value: Argument): FluentVariable {
    if (typeof value === 'boolean') return String(value);
    if (typeof value === 'number') return new QuickNumber(value);
    if (typeof value !== 'object' || value instanceof Date) return value;
    return 'id' in value ? new Phrase(value, this) : new List(value, this);
  }

  private get messages(): LazyBundle {
    const { locale, source, transform } = this.given;
    return (this.parsed ??= new LazyBundle(locale, source, {
      // No language of ours runs right to left, and the marks would show up in copied text.
      useIsolating: false,
      functions: { ...GRAMMAR, SPELL: spelling(this) },
      transform,
    }));
  }
}
