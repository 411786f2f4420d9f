import { message, type Message } from '../messages/message';

/** What is wrong with some rules, and where. */
export interface Fault {
  /** A path into the rules, such as `stock.to` or `foundations.0.base`. */
  field: string;
  /** A whole sentence, which names the field. */
  problem: Message;
}

/** Written as a list of `condition && fault`. */
export type Faults = readonly (Fault | false | undefined)[];

/** Any one of `others` would do. Each is a field, or a field and its value: `stock.to = waste`. */
export const needs = (field: string, ...others: string[]): Fault => ({
  field,
  problem: message('fault-needs', { field, others }),
});

export const excludes = (field: string, other: string): Fault => ({
  field,
  problem: message('fault-excludes', { field, other }),
});

export const atMost = (field: string, most: number): Fault => ({
  field,
  problem: message('fault-at-most', { field, most }),
});

export const tooFewCards = (field: string): Fault => ({
  field,
  problem: message('fault-too-few-cards', { field }),
});

/**
 * Excludes every field of `part` but those allowed, and so also those that the rules gain later.
 * `prefix` is the part's own path, with its dot.
 */
export function goesOnlyWith<Part extends object>(
  field: string,
  part: Part | undefined,
  allowed: readonly (keyof Part)[],
  prefix = '',
): Fault | undefined {
  const other = Object.entries(part ?? {}).find(
    ([key, value]) => value && !allowed.includes(key as keyof Part),
  );
  return other && excludes(field, prefix + other[0]);
}
