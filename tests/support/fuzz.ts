import fc from 'fast-check';
import { expect } from 'vitest';
import { english } from '#shared/messages/english';
import { z } from 'zod';

/** `FUZZ_SEED=7 FUZZ_TIMES=100 npm run test:unit -- fuzz` goes elsewhere, and further. */
export const runs = (count: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 6),
  numRuns: count * Number(process.env.FUZZ_TIMES ?? 1),
});

const AWKWARD = [0, -1, 1.5, 2 ** 31, 2 ** 53, 1e308, '', ' ', '__proto__', 'constructor', [], {}];
const WORDS = ['klondike', 'spider', 's', 'd', 't1-t1', 't1-f1:0', 't99-f1', 'AS', '2026-02-30'];
export const anyValue = fc.oneof(
  fc.constantFrom(...AWKWARD, ...WORDS, null, 'x'.repeat(5000)),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Text with a stretch cut out, doubled or replaced. */
export const alteredText = (text: string) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(6), fc.option(fc.string({ unit: 'binary', maxLength: 3 })))
    .map(([at, length, other]) =>
      other === null
        ? text.slice(0, at + length) + text.slice(at)
        : text.slice(0, at) + other + text.slice(at + length),
    );

const pathsIn = (value, path = []) =>
  Object.keys(typeof value === 'object' ? (value ?? {}) : {}).flatMap((key) => [
    [...path, key],
    ...pathsIn(value[key], [...path, key]),
  ]);
const valueAt = (root, path) => path.reduce((value, key) => value[key], root);

/** A good value with one part taken out or replaced, which gets past a parser's first checks. */
export function altered(good) {
  // By kind of place first, or the hundred cards of a deal would take nearly every turn.
  const kinds = new Map();
  const paths = pathsIn(good);
  for (const path of paths) {
    const kind = path.join().replace(/\d+/g, '');
    kinds.set(kind, [...(kinds.get(kind) ?? []), path]);
  }
  const anyPath = fc.oneof(...[...kinds.values()].map((alike) => fc.constantFrom(...alike)));
  return anyPath.chain((path) => {
    const old = valueAt(good, path);
    const replacements = [anyValue, anyPath.map((other) => valueAt(good, other))];
    if (typeof old === 'string') replacements.push(alteredText(old));
    return fc.option(fc.oneof(...replacements), { nil: undefined }).map((value) => {
      const copy = structuredClone(good);
      const [parent, key] = [valueAt(copy, path.slice(0, -1)), path.at(-1)];
      if (value === undefined && Array.isArray(parent)) parent.splice(Number(key), 1);
      else parent[key] = value;
      return JSON.parse(JSON.stringify(copy));
    });
  });
}

function fromJsonSchema(schema, words: string[]) {
  const inner = (part) => fromJsonSchema(part, words);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map(inner));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'array') return fc.array(inner(schema.items), { maxLength: 3 });
  if (schema.type === 'string') return fc.oneof(fc.constantFrom(...WORDS, ...words), fc.string());
  if (schema.type === 'integer' || schema.type === 'number') {
    const [min, max] = [schema.minimum ?? -9, schema.maximum ?? 2 ** 40];
    return fc.oneof(fc.integer({ min, max }), fc.nat(60));
  }
  if (!schema.properties) return fc.constant(undefined);
  const fields = Object.entries(schema.properties).map(([key, part]) => [key, inner(part)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
}

/** Values of a schema's shape, whose text is often one of `words`. */
export const shapedLike = (schema, words: string[]) =>
  fromJsonSchema(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), words);

/** A success, or a short sentence for a player with no trace of an exception in it. */
export function expectClear(result): void {
  if (result.ok) return;
  expect(english.format(result.error)).toMatch(/^[^]{8,399}[.?!]$/);
  expect(english.format(result.error)).not.toMatch(
    /ran into a fault|\[object |Cannot read prop|is not a function/,
  );
}
