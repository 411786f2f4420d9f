import { FluentBundle, FluentResource } from '@fluent/bundle';

/** What follows an entry's id. It runs to the next line that has an id at the margin. */
const REST_OF_ENTRY = / *=[^\n]*(?:\n(?![a-z-])[^\n]*)*/iy;
/** Whatever may name another message or a term. A variant's key or a word of the text does no harm. */
const REFERENCE = /[{(,]\s*(-?[a-z][\w-]*)/gi;

/** Parses each message at its first use: the table needs a few dozen, and all would slow the start. */
export class LazyBundle extends FluentBundle {
  private readonly sought = new Set<string>();
  private readonly source: string;

  constructor(
    locale: string,
    source: string,
    options: ConstructorParameters<typeof FluentBundle>[1],
  ) {
    super(locale, options);
    this.source = `\n${source}`;
  }

  override getMessage(id: string) {
    this.parse(id);
    return super.getMessage(id);
  }

  private parse(id: string): void {
    if (this.sought.has(id)) return;
    this.sought.add(id);
    const entry = this.firstEntry(id);
    if (entry === undefined) return;
    this.addResource(new FluentResource(entry));
    for (const [, other] of entry.matchAll(REFERENCE)) this.parse(other);
  }

  private firstEntry(id: string): string | undefined {
    const { source } = this;
    const start = `\n${id}`;
    for (let at = source.indexOf(start); at >= 0; at = source.indexOf(start, at + 1)) {
      REST_OF_ENTRY.lastIndex = at + start.length;
      const rest = REST_OF_ENTRY.exec(source);
      if (rest) return id + rest[0];
    }
    return undefined;
  }
}
