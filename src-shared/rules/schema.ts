import { z } from 'zod';
import { MOST } from './limits';
import type { Zod } from './mechanism';
import { MECHANISMS } from './mechanisms';
import type { Rules } from './vocabulary';

/** Handing over `z` itself would bundle all of it, with its messages in dozens of languages. */
const ZOD: Zod = {
  array: z.array,
  boolean: z.boolean,
  discriminatedUnion: z.discriminatedUnion,
  enum: z.enum,
  int: z.int,
  literal: z.literal,
  strictObject: z.strictObject,
  string: z.string,
  union: z.union,
};

type Fields = Record<string, z.ZodType>;

/** By part, the fields of one mechanism. */
type Settings = Record<string, Fields>;

/** Every field that any mechanism declares for a part. */
function fieldsOf(all: Settings[], part: string): Fields {
  const declared = all.flatMap((parts) => Object.entries(parts[part] ?? {}));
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

function partSchema(all: Settings[], part: string): z.ZodType {
  const record = z.strictObject(fieldsOf(all, part));
  return part === 'foundations' ? z.array(record).min(1).max(MOST.foundationSets) : record;
}

/**
 * Merges the mechanisms' settings as vocabulary.ts merges their types. `checkRules` adds sense. It
 * is built when first used, which is never for a player with no games of their own.
 */
export const rulesSchema = z.lazy(() => {
  const all = Object.values(MECHANISMS).map(({ settings }): Settings => settings(ZOD));
  const parts = [...new Set(all.flatMap(Object.keys))].filter((part) => part !== 'rules');
  return z.strictObject({
    ...fieldsOf(all, 'rules'),
    ...Object.fromEntries(parts.map((part) => [part, partSchema(all, part).optional()])),
  });
}) as unknown as z.ZodType<Rules>;
