import type { Message } from '../messages/message';
import type { Rules } from '../rules/vocabulary';
import type { Facts } from './facts';
import { factsOfMechanisms } from './mechanisms/all';

/** Every goal is a mechanism that states itself, and gives a gist for want of a better. */
type GameFacts = Facts & { goal: Message };

const gathered = new WeakMap<Rules, GameFacts>();

/** All that a game's mechanisms say, topic by topic. */
export function factsOf(rules: Rules): GameFacts {
  let facts = gathered.get(rules);
  if (!facts)
    gathered.set(rules, (facts = factsOfMechanisms(rules).reduce(merged, {}) as GameFacts));
  return facts;
}

const merged = (earlier: Facts, later: Facts): Facts => ({
  ...overlaid(earlier, later),
  setUp: overlaid(earlier.setUp, later.setUp),
  play: overlaid(earlier.play, later.play),
  special: overlaid(earlier.special, later.special),
  gist: overlaid(earlier.gist, later.gist),
  details: overlaid(earlier.details, later.details),
  traits: overlaid(earlier.traits, later.traits),
});

function overlaid<Part extends object>(earlier?: Part, later?: Part): Partial<Part> {
  const part: Partial<Part> = { ...earlier };
  for (const topic in later) if (later[topic]) part[topic] = later[topic];
  return part;
}
