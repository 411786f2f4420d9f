import type { Dropped } from '#shared/bridge/assist';
import { COMMANDS } from '#shared/bridge/commands';
import { message, type Message } from '#shared/messages/message';
import type { Reply } from '#shared/result';
import { bridge } from '../bridge/client';
import { hint } from '../state/hint';
import { clearRemark, sayFailure } from '../state/remark';
import { announce } from '../state/table';
import { advice, solution, type Report } from './state';

/** An answer that comes sooner than this needs no word about waiting. */
const PATIENCE_MS = 400;

let questionCount = 0;

/**
 * Gives the answer, unless it failed or has been overtaken by a move or another question.
 * Show Me's bar stays through the wait, or the toolbar would come back under the pointer.
 */
export async function ask<Answer extends { kind: string }>(
  call: Promise<Reply<Answer | Dropped>>,
  text: Message,
): Promise<Answer | undefined> {
  const question = ++questionCount;
  const isLatest = () => question === questionCount;
  const timer = setTimeout(() => {
    if (!isLatest()) return;
    if (!solution()) advice.value = { kind: 'waiting', text };
    announce(text);
  }, PATIENCE_MS);
  const result = await call;
  clearTimeout(timer);
  if (!isLatest()) return undefined;
  if (result.ok && result.value.kind !== 'dropped') return result.value as Answer;
  if (!result.ok || !solution()) advice.value = null;
  if (!result.ok) sayFailure(result);
  return undefined;
}

export function announceReport({ text, detail, offers = [] }: Report): void {
  const labels = offers.map((name) => COMMANDS[name].label);
  const choices = labels.length > 0 ? message('advice-offers', { offers: labels }) : undefined;
  announce(...[text, detail, choices].filter((sentence) => sentence !== undefined));
}

export function report(told: Report): void {
  clearRemark();
  hint.value = null;
  advice.value = { kind: 'report', ...told };
  announceReport(told);
}

export function dismissAdvice(): void {
  questionCount++;
  advice.value = hint.value = null;
  void bridge.call('stopAsking');
}
