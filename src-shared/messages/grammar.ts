import { FluentNumber, FluentType, type FluentFunction, type FluentValue } from '@fluent/bundle';
import type { Message, Text } from './message';
import { QuickNumber } from './quick-number';

interface Formatter {
  locale: string;
  format(text: Text): string;
  formatPart(message: Message, attribute: string): string;
}

type Options = Record<string, FluentValue>;

const plain = (options: Options) =>
  Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, value.valueOf() as string | number]),
  );

const inflected = ({ id, args }: Message, form: Options): Message => ({
  id,
  args: { ...args, ...plain(form) },
});

/** A message inside another. It stays data until the outer one has said which form it needs. */
export class Phrase extends FluentType<Message> {
  constructor(
    value: Message,
    readonly words: Formatter,
  ) {
    super(value);
  }

  toString(): string {
    return this.words.format(this.value);
  }
}

export class List extends FluentType<readonly (Text | number)[]> {
  constructor(
    value: readonly (Text | number)[],
    readonly words: Formatter,
  ) {
    super(value);
  }

  toString(): string {
    return this.join({});
  }

  join(options: Intl.ListFormatOptions): string {
    const { words } = this;
    const items = this.value.map((item) =>
      typeof item === 'number' ? item.toLocaleString(words.locale) : words.format(item),
    );
    return items.length === 1 ? items[0] : new Intl.ListFormat(words.locale, options).format(items);
  }
}

/** `SPELL($count)` writes a number, or each of a list, as running text does. It inflects as FORM. */
export const spelling =
  (words: Formatter): FluentFunction =>
  ([value], form) => {
    const spelled = (count: Text | number) =>
      inflected({ id: 'number-spelled', args: { count } }, form);
    if (value instanceof List) return new List(value.value.map(spelled), words);
    return value instanceof FluentNumber ? new Phrase(spelled(value.value), words) : value;
  };

/** The functions that message files can call, besides Fluent's own DATETIME. */
export const GRAMMAR: Record<string, FluentFunction> = {
  /** `NUMBER($seconds, minimumIntegerDigits: 2)` takes the options of `Intl.NumberFormat`. */
  NUMBER: ([value], options) =>
    value instanceof FluentNumber ? new QuickNumber(value.value, plain(options)) : value,

  /** `FORM($card, case: "dative")` hands its options to a phrase, or to each phrase of a list. */
  FORM([value], form) {
    if (value instanceof Phrase) return new Phrase(inflected(value.value, form), value.words);
    if (!(value instanceof List)) return value;
    const items = value.value.map((item) =>
      typeof item === 'object' ? inflected(item, form) : item,
    );
    return new List(items, value.words);
  },

  /** `ATTRIBUTE($card, "gender")` selects on an attribute of the phrase's own message. */
  ATTRIBUTE: ([value, name]) =>
    value instanceof Phrase ? value.words.formatPart(value.value, String(name)) : '',

  /** `LIST($piles, type: "disjunction")` takes the options of `Intl.ListFormat`. */
  LIST: ([value], options) => (value instanceof List ? value.join(plain(options)) : value),

  /** `COUNT($piles)` is the length of a list, for a verb to agree with. */
  COUNT: ([value]) => new QuickNumber(value instanceof List ? value.value.length : 1),

  /** For a phrase that begins a sentence. */
  CAPITALISE([value]) {
    const text = value instanceof Phrase || value instanceof List ? value.toString() : value;
    return typeof text === 'string' ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  },
};
