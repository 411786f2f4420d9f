import { compile, type Ruleset } from '../ruleset';

const stricter = new WeakMap<Ruleset, Ruleset>();

/** The same game, in which a card that has gone home stays there. */
export function withoutTakeBack(ruleset: Ruleset): Ruleset {
  if (!ruleset.traits.takesBack) return ruleset;
  const found = stricter.get(ruleset) ?? compile({ ...ruleset.rules, takeBack: false });
  stricter.set(ruleset, found);
  return found;
}
