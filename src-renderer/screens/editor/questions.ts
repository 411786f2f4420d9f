import { RANKS, type RankName } from '#shared/cards/card';
import { keyOf, pathTo, RULES, span, tagOf, valuesOf, variantOf } from './schema';
import type { Fields, Scalar, Schema, Value } from './schema';
import { placeInOrder } from './sections';
import { startOf } from './starts';

export interface Choice {
  /** What it is called by. Undefined leaves the rule out. */
  answer: Value;
  /** What it writes at the question's `target`. */
  value: Value;
}

export type Question = {
  /** As a fault names it, such as `foundations.0.base`. */
  path: string;
  /** Where its answer goes, which for the kind of a record is the whole record. */
  target: string;
  answer: Value;
  isRequired: boolean;
} & (
  | { kind: 'switch'; whenOn: Value }
  | { kind: 'choice'; choices: Choice[] }
  | { kind: 'number'; least: number; most: number }
  | { kind: 'list'; items: Scalar[]; least: number; most: number }
  | { kind: 'piles'; most: number }
);

/** A number with more values than this is typed. */
const MOST_CHOICES = 210;
const FALLING_DRAW = [3, 2, 1];

/** Every question that these rules raise, each followed by those that its answer opens. */
export const questionsOn = (rules: Fields): Question[] => within(RULES, '', rules);

function within(schema: Schema, path: string, fields: Fields, except?: string): Question[] {
  const rank = (name: string) => placeInOrder(keyOf(pathTo(path, name)));
  return Object.entries(schema.properties!)
    .filter(([name]) => name !== except)
    .sort(([one], [other]) => rank(one) - rank(other))
    .flatMap(([name, field]) =>
      about(field, pathTo(path, name), fields[name], schema.required?.includes(name) ?? false),
    );
}

function about(schema: Schema, path: string, answer: Value, isRequired: boolean): Question[] {
  const asked = { path, target: path, answer, isRequired };
  const choose = (choices: Choice[]) => ({
    ...asked,
    kind: 'choice' as const,
    choices: isRequired ? choices : [{ answer: undefined, value: undefined }, ...choices],
  });
  const { items, minItems = 0, maxItems = 0 } = schema;

  if (schema.oneOf) {
    const [tag, record] = [tagOf(schema), answer as Fields | undefined];
    const variant = variantOf(schema, record?.[tag]);
    return [
      {
        ...choose(variantChoices(schema, path, record)),
        path: pathTo(path, tag),
        answer: record?.[tag],
      },
      ...(variant ? within(variant, path, record!, tag) : []),
    ];
  }
  if (schema.properties) {
    const inner = answer ? within(schema, path, answer as Fields) : [];
    return isRequired
      ? inner
      : [{ ...asked, kind: 'switch', whenOn: startOf(schema, path) }, ...inner];
  }
  if (items?.properties || items?.oneOf) {
    const records = (answer ?? []) as Fields[];
    const counts = span(minItems, maxItems).map((count) => ({
      answer: count,
      value: span(0, count - 1).map((at) => records[at] ?? startOf(items, pathTo(path, at))),
    }));
    return [
      { ...choose(counts), answer: records.length || undefined },
      ...records.flatMap((record, at) => about(items, pathTo(path, at), record, true)),
    ];
  }
  if (items && path.endsWith('.piles')) return [{ ...asked, kind: 'piles', most: maxItems }];
  if (items)
    return [{ ...asked, kind: 'list', items: inOrder(items), least: minItems, most: maxItems }];
  if (schema.type === 'boolean') return [{ ...asked, kind: 'switch', whenOn: true }];
  if ((schema.maximum ?? 0) > MOST_CHOICES) {
    return [{ ...asked, kind: 'number', least: schema.minimum!, most: schema.maximum! }];
  }
  // The draw may instead be a list, with a number for each pass.
  const lists = schema.anyOf?.some((each) => each.items)
    ? [Array.isArray(answer) ? answer : FALLING_DRAW]
    : [];
  return [choose([...inOrder(schema), ...lists].map((value) => ({ answer: value, value })))];
}

/** A record of another kind keeps the answers that the two kinds have in common. */
function variantChoices(schema: Schema, path: string, record: Fields = {}): Choice[] {
  const tag = tagOf(schema);
  return schema.oneOf!.flatMap((variant) => {
    const kept = Object.entries(record).filter(([name]) => name in variant.properties!);
    const start = { ...(startOf(variant, path) as Fields), ...Object.fromEntries(kept) };
    return valuesOf(variant.properties![tag]).map((answer) => ({
      answer,
      value: { ...start, [tag]: answer },
    }));
  });
}

/** Words, then ranks from the ace up, then single cards. An absent rule already says `false`. */
function inOrder(schema: Schema): Scalar[] {
  const place = (value: Scalar) =>
    typeof value === 'string' && /^[A-Z\d]{2}$/.test(value)
      ? RANKS.length
      : RANKS.indexOf(value as RankName);
  return valuesOf(schema)
    .filter((value) => value !== false)
    .sort((one, other) => place(one) - place(other));
}

/** The question that a fault's field belongs to. */
export function questionAt(questions: readonly Question[], field: string): Question | undefined {
  return (
    questions.find(({ path }) => path === field) ??
    questions.findLast(({ target }) => `${field}.`.startsWith(`${target}.`))
  );
}
