import type { z } from 'zod';
import { calls, type CallName, type Handlers } from '#shared/bridge/contract';
import { describeIssues } from '#shared/issues';
import { message } from '#shared/messages/message';
import { fail, type Reply, type Result } from '#shared/result';
import type { LanguageInUse } from './language';

type AnyHandler = (argument: unknown) => Result<unknown> | Promise<Result<unknown>>;

const isCallName = (name: unknown): name is CallName =>
  typeof name === 'string' && Object.hasOwn(calls, name);

/** Nothing from the renderer is trusted: the contract checks each call before its handler runs. */
async function answer(handlers: Handlers, name: unknown, argument: unknown) {
  if (!isCallName(name)) return fail(message('call-unknown'));
  const schema: z.ZodType = calls[name].argument;
  const checked = schema.safeParse(argument ?? undefined);
  if (!checked.success) {
    return fail(message('call-malformed', { call: name, cause: describeIssues(checked.error) }));
  }
  try {
    return await (handlers[name] as AnyHandler)(checked.data);
  } catch (error) {
    console.error(error);
    return fail(message('call-crashed', { cause: error instanceof Error ? error.message : name }));
  }
}

export const dispatcher =
  (handlers: Handlers, words: LanguageInUse) =>
  async (name: unknown, argument: unknown): Promise<Reply<unknown>> => {
    const result = await answer(handlers, name, argument);
    return result.ok ? result : fail(words.format(result.error));
  };
