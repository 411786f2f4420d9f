import { english } from './messages/english';
import type { Text } from './messages/message';

/** Failures travel as values: an exception loses its class and fields between processes. */
export type Result<T, Cause = Text> = { ok: true; value: T } | Failure<Cause>;
export interface Failure<Cause = Text> {
  ok: false;
  /** One plain sentence that names the cause, fit to show to a player. */
  error: Cause;
}

/** A result whose failure has been put into words, as every one that leaves the process is. */
export type Reply<T> = Result<T, string>;

export const succeed = <T>(value: T): { ok: true; value: T } => ({ ok: true, value });
export const fail = <Cause extends Text>(error: Cause): Failure<Cause> => ({ ok: false, error });

/** For results that can fail only through a bug, and for the command line. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(english.format(result.error));
  return result.value;
}
