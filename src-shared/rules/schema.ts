import { z } from 'zod';
import { MOST } from './limits';
import { MECHANISMS } from './mechanisms';
import type { Rules } from './vocabulary';

type Fields = Record<string, z.ZodType>;

const DECLARED = Object.values(MECHANISMS).map(({ settings }): Record<string, Fields> =>
  settings(z),
);

/** Every field that any mechanism declares for a part. */
function fieldsOf(part: string): Fields {
  const declared = DECLARED.flatMap((parts) => Object.entries(parts[part] ?? {}));
  const names = [...new Set(declared.map(([name]) => name))];
  const schemasOf = (name: string) =>
    declared.flatMap(([each, schema]) => (each === name ? [schema] : []));
  return Object.fromEntries(names.map((name) => [name, anyOf(schemasOf(name))]));
}

/** One flat list of choices, which gives clear errors and can be put to a player as one question. */
function anyOf(schemas: z.ZodType[]): z.ZodType {
  if (schemas.length === 1) return schemas[0];
  const bare = schemas.map((schema) =>
    schema instanceof z.ZodOptional ? schema.unwrap() : schema,
  );
  const choices = bare.flatMap((schema) =>
    schema instanceof z.ZodUnion ? schema.options : [schema],
  );
  const tag = ['kind', 'by'].find((key) =>
    choices.every((schema) => schema instanceof z.ZodObject && key in schema.shape),
  );
  const merged = choices.every((schema) => schema instanceof z.ZodEnum)
    ? z.literal(choices.flatMap((schema) => schema.options))
    : tag
      ? z.discriminatedUnion(tag, choices as [z.ZodObject])
      : z.union(choices);
  return schemas.some((schema) => schema instanceof z.ZodOptional) ? merged.optional() : merged;
}

const PARTS = [...new Set(DECLARED.flatMap((parts) => Object.keys(parts)))].filter(
  (part) => part !== 'rules',
);

function partSchema(part: string): z.ZodType {
  const record = z.strictObject(fieldsOf(part));
  return part === 'foundations' ? z.array(record).min(1).max(MOST.foundationSets) : record;
}

/** Merges the mechanisms' settings as vocabulary.ts merges their types. `checkRules` adds sense. */
export const rulesSchema = z.strictObject({
  ...fieldsOf('rules'),
  ...Object.fromEntries(PARTS.map((part) => [part, partSchema(part).optional()])),
}) as unknown as z.ZodType<Rules>;
