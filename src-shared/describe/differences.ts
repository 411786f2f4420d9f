import type { Message } from '../messages/message';
import type { Rules } from '../rules/vocabulary';
import { keyOf, present, RESPECTS, type Optional, type Trait } from '../rules/facts';
import { factsOf } from './gather';

type Respect = (typeof RESPECTS)[number];

/** What is true of `other` and not of `rules`, as short phrases. */
export function differences(
  rules: Rules,
  other: Rules,
  respects: readonly Respect[] = RESPECTS,
): Message[] {
  const [ours, theirs] = [factsOf(rules).traits, factsOf(other).traits];
  return present(...respects.map((respect) => difference(ours?.[respect], theirs?.[respect])));
}

function difference(ours: Optional<Trait>, theirs: Optional<Trait>): Optional {
  if (!theirs) return ours && ours.otherwise;
  const differs = ours ? keyOf(ours.is) !== keyOf(theirs.is) : !theirs.isUsual;
  return differs && theirs.is;
}
