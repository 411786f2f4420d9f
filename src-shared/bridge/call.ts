import { z } from 'zod';
import type { Events } from './contract';

/** One call on the bridge: a schema that checks its argument, and the type of its answer. */
export interface Call<Argument extends z.ZodType = z.ZodType, Answer = unknown> {
  argument: Argument;
  /** Never set: it only carries the type. */
  answer?: Answer;
  /** A slow call. It starts in its turn, but later calls don't wait for its answer. */
  background?: boolean;
  /** The event as which every other open page hears the answer. */
  broadcast?: keyof Events;
}

export const takes = <Argument extends z.ZodType>(argument: Argument) => ({
  gives: <Answer>(): Call<Argument, Answer> => ({ argument }),
  givesLater: <Answer>(): Call<Argument, Answer> => ({ argument, background: true }),
  /** The answer is that event's payload, and the other pages are sent it too. */
  broadcasts: <Name extends keyof Events>(broadcast: Name): Call<Argument, Events[Name]> => ({
    argument,
    broadcast,
  }),
});

export const takesNothing = takes(z.void());
