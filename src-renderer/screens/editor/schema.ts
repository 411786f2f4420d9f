// The rules' schema as plain data, which is all that the questions are made from.
import { z } from 'zod';
import { rulesSchema } from '#shared/rules/schema';

// Otherwise zod tries `new Function`, which the page's security policy reports.
z.config({ jitless: true });

export type Scalar = string | number | boolean;
export type Value = Scalar | undefined | readonly Value[] | Fields;
export interface Fields {
  readonly [name: string]: Value;
}

/** As much of JSON Schema as the rules use. */
export interface Schema {
  type?: string;
  const?: Scalar;
  enum?: Scalar[];
  minimum?: number;
  maximum?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

export const RULES = z.toJSONSchema(rulesSchema) as Schema;

export const span = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

/** Every plain value that it allows. */
export function valuesOf(schema: Schema): Scalar[] {
  if (schema.anyOf) return schema.anyOf.flatMap(valuesOf);
  if (schema.type === 'integer') return span(schema.minimum!, schema.maximum!);
  return schema.enum ?? (schema.const === undefined ? [] : [schema.const]);
}

/** The field that tells the records of a `oneOf` apart. */
export const tagOf = ({ oneOf }: Schema): string => Object.keys(oneOf![0].properties!)[0];

export const variantOf = (schema: Schema, tag: Value): Schema | undefined =>
  schema.oneOf!.find((each) => valuesOf(each.properties![tagOf(schema)]).some((is) => is === tag));

/** A path without its list indexes: `foundations.base` for `foundations.0.base`. */
export const keyOf = (path: string): string => path.replace(/\.\d+/g, '');

export const pathTo = (path: string, name: string | number): string =>
  path ? `${path}.${name}` : String(name);

/** A copy in which one value is changed. Undefined takes it away. */
export function withValue(root: Value, path: string, value: Value): Value {
  if (!path) return value;
  const [name, ...rest] = path.split('.');
  const changed = withValue((root as Fields)[name], rest.join('.'), value);
  if (Array.isArray(root)) return root.with(Number(name), changed);
  const fields = Object.entries({ ...(root as Fields), [name]: changed });
  return Object.fromEntries(fields.filter(([, each]) => each !== undefined));
}
