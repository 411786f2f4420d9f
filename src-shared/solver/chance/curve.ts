import type { Position } from '../../rules/position';
import { playKey } from '../../rules/play-key';
import type { Ruleset } from '../../rules/ruleset';
import { countUnseen } from '../hints/belief';
import { spiderNetworkNameOf } from '../spider/networks';
import FITTED from './curves.json';
import { methodFor } from './method';
import { networkNameOf } from './valuer';

/** The weights of `termsOf`: a logistic curve from a method's score to the hints' chance. */
export type Curve = readonly number[];

/** Takes a score at its word. */
export const PLAIN_CURVE: Curve = [0, 1, 0, 0];

const fitted: Record<string, Curve | undefined> = FITTED;

/** Games that are scored in the same way have curves that are much alike. */
export function curveGroupOf(ruleset: Ruleset): string {
  const method = methodFor(ruleset);
  if (method === 'spider') return `spider ${spiderNetworkNameOf(ruleset)}`;
  return method === 'value' ? `network ${networkNameOf(ruleset)}` : method;
}

/** A game's own, or else its group's. */
export const curveFor = (ruleset: Ruleset): Curve =>
  fitted[playKey(ruleset)] ?? fitted[curveGroupOf(ruleset)] ?? PLAIN_CURVE;

/** The share of the cards that are unseen. The more there are, the less a score is to be trusted. */
export const darknessOf = (belief: Position): number =>
  countUnseen(belief) / belief.ruleset.pack.length;

/** A network can give any logit in a game unlike those that it learnt, and means no more by it. */
const MOST_LOGIT = 7;

export function termsOf(score: number, darkness: number): number[] {
  const logit = Math.max(-MOST_LOGIT, Math.min(MOST_LOGIT, score));
  return [1, logit, darkness, logit * darkness];
}

export const along = (curve: Curve, logit: number, darkness: number): number =>
  termsOf(logit, darkness).reduce((sum, term, index) => sum + term * curve[index], 0);
