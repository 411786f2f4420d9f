import type { FoundationSet, PartName, Rules } from '../rules/vocabulary';
import type { Family, Game } from './game';

interface Identity {
  id: string;
  name: string;
  aliases?: readonly string[];
  /** 3 if absent. */
  tier?: Game['tier'];
  /**
   * A released entry is never edited, as saves replay by it. Each of these changes the rules
   * before it, and makes a new revision.
   */
  corrections?: readonly RuleChanges[];
}

/** `null` takes away what the other game has. */
type Changes<Part> = { [Key in keyof Part]?: Part[Key] | null };

const MERGED_PARTS = Object.keys({
  tableau: 1,
  stock: 1,
  cells: 1,
  reserve: 1,
  redeal: 1,
} satisfies Record<PartName, 1>) as PartName[];

/** Parts are changed field by field. One set of changes to `foundations` applies to each set. */
type RuleChanges = Changes<Omit<Rules, PartName | 'foundations'>> & {
  [Part in PartName]?: Changes<NonNullable<Rules[Part]>> | null;
} & { foundations?: readonly FoundationSet[] | Changes<FoundationSet> | null };

/**
 * A game written out in full, or as the changes to an earlier game of its family. `like` means that
 * game's first revision, so that correcting one game never alters another. It does not pass on
 * `scoring` or `stakes`.
 */
export type Entry = Identity & ((Rules & { like?: never }) | (RuleChanges & { like: string }));

/** `scoring` is for each game that names neither a scoring nor stakes of its own. */
export function family(
  name: Family,
  entries: readonly Entry[],
  { scoring }: Pick<Rules, 'scoring'> = {},
): Game[] {
  const games = new Map<string, Game>();
  for (const entry of entries) {
    const { id, aliases = [], tier = 3, corrections = [], like } = entry;
    const model = like === undefined ? undefined : games.get(like);
    if (like && !model) throw new Error(`${id} is like ${like}, which must come before it.`);
    // Worked out at first use: a start needs the rules of one game, and all would slow it.
    let known: Pick<Game, 'rules' | 'earlierRules'> | undefined;
    const revisions = () => (known ??= revisionsOf(entry, model, scoring));
    games.set(id, {
      id,
      name: entry.name,
      aliases,
      family: name,
      tier,
      variantOf: like,
      revision: corrections.length + 1,
      get rules() {
        return revisions().rules;
      },
      get earlierRules() {
        return revisions().earlierRules;
      },
    });
  }
  return [...games.values()];
}

function revisionsOf(entry: Entry, model: Game | undefined, scoring: Rules['scoring']) {
  const { id: _id, name: _name, aliases: _aliases, tier: _tier, like: _like, ...rest } = entry;
  const { corrections = [], ...written } = rest;
  const scored = { scoring: (!written.stakes && scoring) || null, stakes: null, ...written };
  let rules = model
    ? changed(model.earlierRules[0] ?? model.rules, scored)
    : (overlay(undefined, scored) as Rules);
  const earlierRules: Rules[] = [];
  for (const correction of corrections) {
    earlierRules.push(rules);
    rules = changed(rules, correction);
  }
  return { rules, earlierRules };
}

function changed(model: Rules, changes: RuleChanges): Rules {
  const merged: Record<string, unknown> = { ...changes };
  for (const part of MERGED_PARTS) {
    if (changes[part]) merged[part] = overlay(model[part], changes[part]);
  }
  const { foundations } = changes;
  if (foundations && !Array.isArray(foundations)) {
    merged.foundations = model.foundations?.map((set) => overlay(set, foundations));
  }
  return overlay(model, merged) as Rules;
}

const overlay = (model: object | undefined, changes: object): object =>
  Object.fromEntries(
    Object.entries({ ...model, ...changes }).filter(([, value]) => value !== null),
  );
