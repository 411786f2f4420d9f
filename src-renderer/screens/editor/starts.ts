import { keyOf, pathTo, valuesOf, type Schema, type Value } from './schema';

/** The commonest answers, where the schema's first would be an odd one. */
const USUAL: Record<string, Value> = {
  'tableau.piles': ['u', 'u', 'u', 'u'],
  'tableau.spaces': 'any',
  'tableau.build.suits': 'alternate',
  'tableau.refill.from': ['stock'],
  'tableau.shape.rows': 4,
  'tableau.shape.columns': 4,
  'tableau.shape.heights': [7],
  'tableau.shape.height': 7,
  'foundations.count': 4,
  'foundations.base': 'A',
  'foundations.ranks': 'up',
  'cells.count': 2,
  'reserve.piles': ['ddddddddddddu'],
  'reserve.refill.from': ['stock'],
  'stock.passes': 'unlimited',
  'redeal.count': 2,
  'discard.sum': 13,
  'discard.totals': [15],
  'discard.sets.sum': 10,
  'discard.sets.ranks': ['J', 'Q', 'K'],
  'stakes.stake': 52,
  'stakes.perCard': 5,
};

/** What a rule is when it is first switched on. */
export function startOf(schema: Schema, path: string): Value {
  const usual = USUAL[keyOf(path)];
  if (usual !== undefined) return usual;
  if (schema.oneOf) return startOf(schema.oneOf[0], path);
  if (schema.items) {
    return Array.from({ length: schema.minItems ?? 1 }, () =>
      startOf(schema.items!, pathTo(path, 0)),
    );
  }
  const { properties, required = [] } = schema;
  if (!properties) return valuesOf(schema)[0];
  return Object.fromEntries(
    required.map((name) => [name, startOf(properties[name], pathTo(path, name))]),
  );
}
