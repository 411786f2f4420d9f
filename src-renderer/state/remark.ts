import { signal } from '@preact/signals';
import type { Text } from '#shared/messages/message';
import type { Failure } from '#shared/result';
import { CONNECTION, isLostHost } from '../bridge/create-bridge';
import { reportFailure } from './notices';

const LIFETIME_MS = 5000;

/** One passing line under the table, such as why a move was refused. */
export const remark = signal<{ text: Text } | null>(null);

let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows the line and has it spoken, even if it repeats the last. */
export function say(text: Text): void {
  clearTimeout(timer);
  remark.value = { text };
  timer = setTimeout(clearRemark, LIFETIME_MS);
}

/** A refusal is a passing remark, but a lost host is a notice, which stays. */
export function sayFailure(failure: Failure): void {
  if (isLostHost(failure)) reportFailure(CONNECTION, failure);
  else say(failure.error);
}

export function clearRemark(): void {
  remark.value = null;
}
