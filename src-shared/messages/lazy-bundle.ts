import { FluentBundle, FluentResource } from '@fluent/bundle';

/** An entry begins at the margin, and runs to the next that does. */
const ENTRY = /^(-?[a-z][\w-]*) *=/gim;
/** Whatever may name another message or a term. A variant's key or a word of the text does no harm. */
const REFERENCE = /(?<=[{(,]\s*)-?[a-z][\w-]*/gi;

/** Parses each message at its first use: the table needs a few dozen, and all would slow the start. */
export class LazyBundle extends FluentBundle {
  private readonly unparsed = new Map<string, string>();

  constructor(
    locale: string,
    source: string,
    options: ConstructorParameters<typeof FluentBundle>[1],
  ) {
    super(locale, options);
    let end = source.length;
    // Backwards, so that the first definition counts.
    for (const { 1: id, index } of [...source.matchAll(ENTRY)].reverse()) {
      this.unparsed.set(id, source.slice(index, end));
      end = index;
    }
  }

  override getMessage(id: string) {
    this.parse(id);
    return super.getMessage(id);
  }

  private parse(id: string): void {
    const entry = this.unparsed.get(id);
    if (entry === undefined) return;
    this.unparsed.delete(id);
    this.addResource(new FluentResource(entry));
    for (const [other] of entry.matchAll(REFERENCE)) this.parse(other);
  }
}
