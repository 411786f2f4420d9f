import type { Handlers } from '#shared/bridge/contract';
import type { Core } from '../core';
import type { DailyService } from '../daily/daily';
import type { SolverThread } from '../solver/solver-thread';
import type { Reviews } from './reviews';

/** The workings are loaded with the first review. */
export function reviewCalls(
  core: Core,
  daily: DailyService,
  solver: SolverThread,
): Handlers<'openReview' | 'continueReview' | 'judgeTry'> {
  let loading: Promise<Reviews> | undefined;
  const reviews = () =>
    (loading ??= import('./reviews').then(({ Reviews }) => new Reviews(core, daily, solver)));
  return {
    openReview: async ({ past }) => (await reviews()).open(past),
    continueReview: async ({ id }) => (await reviews()).continue(id),
    judgeTry: async ({ id, at, moves }) => (await reviews()).judgeTry(id, at, moves),
  };
}
