// Values for the rules' schema, made from the schema itself, so that a new mechanism is reached
// without being named here. Few make sense as drawn; the rest are mended by what their faults ask.
import { z } from 'zod';
import { rankOf, RANKS } from '#shared/cards/card';
import { faceName } from '#shared/cards/names';
import { shuffled } from '#shared/cards/shuffle';
import { GAMES } from '#shared/games/catalogue';
import { inspectRules } from '#shared/rules/check-rules';
import { MECHANISMS } from '#shared/rules/mechanisms/index';
import { packOf } from '#shared/rules/mechanisms/pack';
import { rulesSchema } from '#shared/rules/schema';

const SCHEMA = z.toJSONSchema(rulesSchema);
const MENDINGS = 14;

const pick = (items, random) => items[random(items.length)];
const listOf = (length, item) => Array.from({ length }, item);

/** Mostly small, with the limits now and then. */
function amount(least, most, random) {
  const dice = random(24);
  return dice === 0 ? most : least + random(Math.min(most - least + 1, dice < 4 ? 14 : 4));
}

function valueFor(schema, random, name = '') {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return valueFor(pick(choices, random), random, name);
  if ('const' in schema) return schema.const;
  // The many single cards that a foundation may start from would crowd out its other bases.
  const common = schema.enum?.filter((each) => String(each).length !== 2);
  if (schema.enum) return pick(common.length > 0 && random(8) > 0 ? common : schema.enum, random);
  if (name === 'piles') return pilesFor(random);
  switch (schema.type) {
    case 'string':
      return 'u';
    case 'boolean':
      return random(6) > 0;
    case 'integer':
      return amount(schema.minimum, schema.maximum, random);
    case 'array':
      return listOf(amount(schema.minItems ?? 0, schema.maxItems, random), () =>
        valueFor(schema.items, random),
      );
    default: {
      const isWanted = (key) =>
        schema.required?.includes(key) ||
        random(COMMON.includes(key) ? 4 : 7) < (COMMON.includes(key) ? 3 : 1);
      const fields = Object.entries(schema.properties).filter(([key]) => isWanted(key));
      return Object.fromEntries(fields.map(([key, field]) => [key, valueFor(field, random, key)]));
    }
  }
}

const COMMON = ['tableau', 'foundations', 'stock', 'build'];

function pilesFor(random) {
  const [down, up] = [random(2) * random(5), random(6)];
  const pile = () => (up === 0 ? '' : 'd'.repeat(random(down + 1)) + 'u'.repeat(1 + random(up)));
  return listOf(random(30) === 0 ? 1 + random(128) : 1 + random(13), pile);
}

const keysOf = (path) => path.split('.');
const read = (rules, path) => keysOf(path).reduce((part, key) => part?.[key], rules);
const schemaAt = (path) =>
  keysOf(path).reduce((schema, key) => schema?.properties?.[key] ?? schema?.items, SCHEMA);

/** Undefined removes the field. Parts on the way are made up. */
function write(rules, path, value, random) {
  const keys = keysOf(path);
  const last = keys.pop();
  let part = rules;
  for (const [index, key] of keys.entries()) {
    const schema = schemaAt(keys.slice(0, index + 1).join('.'));
    if (!part[key] && (value === undefined || !schema)) return;
    part = part[key] ??= valueFor(schema, random, key);
  }
  if (value !== undefined) part[last] = value;
  else if (Array.isArray(part)) part.splice(Number(last) || part.length - 1);
  else delete part[last];
}

function redraw(rules, path, random) {
  const schema = schemaAt(path);
  if (schema) write(rules, path, valueFor(schema, random, keysOf(path).at(-1)), random);
}

/** `wanted` is a path, or a path with its value. */
function supply(rules, wanted, random) {
  const [path, text] = wanted.split(' = ');
  if (text === undefined) return redraw(rules, path, random);
  const schema = schemaAt(path);
  const value =
    schema?.type === 'array'
      ? text.split(',')
      : schema?.enum?.includes(text)
        ? text
        : Number(text) || text;
  write(rules, path, value, random);
}

function mend(rules, { field, problem: { id, args = {} } }, random) {
  const piles = field.endsWith('piles') ? read(rules, field) : undefined;
  const set = (value) => write(rules, field, value, random);
  const drop = (path) => write(rules, path.split(' = ')[0], undefined, random);
  if (id === 'fault-needs' && random(4) > 0) supply(rules, pick(args.others, random), random);
  else if (id === 'fault-excludes' && random(3) > 0) drop(args.other);
  else if (id === 'fault-at-most' && args.field === field) set(args.most);
  else if (id === 'fault-places') set(listOf(args.count, () => 'u'));
  else if (id === 'fault-line') set(piles.map((_, index) => (index < 2 ? 'u' : '')));
  else if (id === 'fault-face-down') set(piles.map((pile) => pile.replaceAll('d', 'u')));
  else if (id === 'fault-pile-too-long') set(piles.map((pile) => pile.slice(-args.most)));
  else if (id === 'fault-no-room' && rules.foundations[0])
    rules.foundations[0].count += Math.ceil((args.count - args.room) / 13);
  else if (id.startsWith('fault-deals') && piles) set(resized(piles, args, random));
  else if (id === 'fault-missing' || random(3) === 0) redraw(rules, field, random);
  else drop(field);
}

function resized(piles, { count, cards, hasStock }, random) {
  const sized = [...piles];
  const target = hasStock ? Math.ceil(cards / 2) : cards;
  for (let turn = 0, dealt = count; dealt !== target && turn < 2000; turn++) {
    const pile = random(sized.length);
    if (dealt > target && sized[pile] === '') continue;
    sized[pile] = dealt > target ? sized[pile].slice(1) : `${sized[pile]}u`;
    dealt += Math.sign(target - dealt);
  }
  return sized;
}

const PATHS = (function pathsIn(schema, path) {
  const fields = Object.entries(
    schema.properties ?? (schema.items?.properties ? { 0: schema.items } : {}),
  );
  return fields.flatMap(([key, field]) => [path + key, ...pathsIn(field, `${path}${key}.`)]);
})(SCHEMA, '');

const kindOf = ({ tableau, goal, dealing, stock, redeal, discard, foundations }) =>
  JSON.stringify([
    tableau?.shape?.kind,
    goal,
    dealing,
    stock?.to,
    redeal?.kind,
    discard?.by,
    Object.keys(foundations?.[0] ?? {}).sort(),
  ]);
/** Unusual games are as likely as the hundred that are nearly Klondike. */
const KINDS = [...new Set(GAMES.map(({ rules }) => kindOf(rules)))].map((kind) =>
  GAMES.filter(({ rules }) => kindOf(rules) === kind),
);

const copyOf = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

const { rules: PYRAMID } = GAMES.find(({ id }) => id === 'pyramid');
/** With the options that only a player's own games take up. */
const MODELS = [
  ...GAMES,
  { rules: { ...PYRAMID, tableau: { ...PYRAMID.tableau, pairsWithCover: true } } },
];

function mutant(random, mechanism) {
  const anyGame = () => copyOf(pick(pick(KINDS, random), random).rules);
  const usersOf = () => MODELS.filter(({ rules }) => MECHANISMS[mechanism].isUsed(rules));
  const rules = mechanism ? copyOf(pick(usersOf(), random).rules) : anyGame();
  for (let left = 1 + random(4); left > 0; left--) {
    const path = pick(PATHS, random);
    if (random(2) === 0) redraw(rules, path, random);
    else write(rules, path, read(anyGame(), path), random);
  }
  return rules;
}

/** Leaves a dozen cards or fewer, in few piles, so that plain search can see every position. */
function shrink(rules, random) {
  rules.decks = random(5) === 0 ? 2 : 1;
  delete rules.without;
  const pack = packOf({ decks: rules.decks, suits: rules.suits });
  const ranks = 2 + random(3);
  const suits = shuffled([0, 1, 2, 3], random).slice(
    0,
    rules.decks > 1 || ranks > 3 ? 2 : 3 + random(2),
  );
  // The ranks that the foundations take first, or hardly a game could be won.
  const { base, ranks: order } = rules.foundations?.[0] ?? {};
  const start = RANKS.indexOf(base);
  const sum = rules.discard?.sum;
  const anyFirst = sum ? Math.floor((sum - ranks) / 2) : pick([0, 13 - ranks, random(13)], random);
  const first = start < 0 ? anyFirst : (start + (order === 'down' ? 14 - ranks : 0)) % 13;
  const stays = (face) =>
    (rankOf(face) - first + 13) % 13 < ranks && (rules.suits || suits.includes(face & 3));
  rules.without = pack.filter((face) => !stays(face)).map(faceName);
  for (const part of [rules.tableau, rules.reserve]) {
    if (part?.piles && !part.shape)
      part.piles = part.piles.slice(0, 1 + random(4)).map((pile) => pile.slice(-3));
  }
  if (rules.cells) rules.cells.count = 1;
  if (random(3) > 0) delete rules.takeBack;
}

/**
 * Every value that was tried on the way, and the rules if the last one made sense. With `around`, they
 * start from a game that uses one of those mechanisms.
 */
export function randomRules(random, { small = false, around = [] } = {}) {
  const mechanism = around.length > 0 ? pick(around, random) : undefined;
  const draft = mechanism || random(2) === 0 ? mutant(random, mechanism) : valueFor(SCHEMA, random);
  if (small) shrink(draft, random);
  const refused = [];
  for (let round = 0; round < MENDINGS; round++) {
    const { rules, faults } = inspectRules(draft);
    if (rules) return { rules, refused };
    refused.push(...faults);
    for (const fault of new Map(
      faults.map((each) => [keysOf(each.field).slice(0, 2).join(), each]),
    ).values()) {
      if (fault.problem.id.match(/missing|needs/) || read(draft, fault.field) !== undefined)
        mend(draft, fault, random);
    }
  }
  return { rules: undefined, refused };
}
