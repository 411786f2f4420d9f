import type { Dropped } from '#shared/bridge/assist';
import { COMMANDS } from '#shared/bridge/commands';
import type { Reply } from '#shared/result';
import { bridge } from '../bridge/client';
import { clearRemark, say } from '../state/remark';
import { openScreen } from '../state/screens';
import { table, view } from '../state/table';
import { advice, type Report } from './state';
import { worded } from '../text/words';

/** An answer that comes sooner than this needs no word about waiting. */
const PATIENCE_MS = 400;

let questionCount = 0;

/** Gives the answer, unless it failed or has been overtaken by a move or another question. */
export async function ask<Answer extends { kind: string }>(
  call: Promise<Reply<Answer | Dropped>>,
  text: string,
): Promise<Answer | undefined> {
  const question = ++questionCount;
  const isLatest = () => question === questionCount;
  const timer = setTimeout(() => {
    if (!isLatest()) return;
    advice.value = { kind: 'waiting', text };
    table.peek()?.announce(text);
  }, PATIENCE_MS);
  const result = await call;
  clearTimeout(timer);
  if (!isLatest()) return undefined;
  if (result.ok && result.value.kind !== 'dropped') return result.value as Answer;
  advice.value = null;
  if (!result.ok) say(result.error);
  return undefined;
}

export function announceReport({ text, detail, offers = [] }: Report): void {
  const choices = offers.map((name) => worded(COMMANDS[name].label)).join(', ');
  table
    .peek()
    ?.announce([text, detail, choices && `On offer: ${choices}.`].filter(Boolean).join(' '));
}

export function report(told: Report): void {
  clearRemark();
  advice.value = { kind: 'report', ...told };
  announceReport(told);
}

export function dismissAdvice(): void {
  questionCount++;
  advice.value = null;
  void bridge.call('stopAsking');
}

/** The mark cannot be taken off again, so one slip of a key must not put it on. */
export function withConsent(action: string, proceed: () => unknown): void {
  const { assisted, paused, status } = view.value;
  if (assisted || paused || status === 'won') proceed();
  else openScreen('seeEveryCard', { action, proceed });
}
