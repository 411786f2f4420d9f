// The layers of the source, as a rule for oxlint. It is JavaScript because oxlint loads it unbuilt.
import { posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * Lowest first. A folder or file may import those on earlier rows, but not its neighbours.
 * @type {Record<string, string[][]>}
 */
const LAYERS = {
  'src-shared': [
    ['messages'],
    ['result', 'issues', 'repeated-key'],
    ['cards'],
    ['rules'],
    ['games'],
    ['play', 'daily'],
    ['layout', 'describe', 'solver', 'survey', 'records', 'boards'],
    ['collection', 'review', 'lessons'],
    ['bridge'],
  ],
  'src-main': [['storage'], ['services'], ['host'], ['electron', 'browser'], ['cli']],
  'src-renderer': [
    ['text', 'styles', 'presses'],
    ['deck', 'sound'],
    ['table', 'bridge'],
    ['state'],
    ['components'],
    ['assist'],
    ['commands'],
    ['screens'],
    ['shell'],
    ['main'],
  ],
  'src-renderer/table': [
    ['scene'],
    ['table-api'],
    ['animation'],
    ['drawing', 'input', 'access', 'celebration'],
    ['table', 'picture'],
  ],
};

/**
 * What each part may import besides itself.
 * @type {Record<string, string[]>}
 */
const REACH = {
  'src-shared': [],
  'src-main': ['src-shared', 'assets', 'package.json'],
  'src-renderer': ['src-shared', 'assets', 'package.json'],
  build: ['src-shared', 'src-main', 'src-renderer', 'package.json', 'electron.vite.config'],
};

/**
 * Modules that only some of the source may import.
 * @type {[RegExp, string[], string][]}
 */
const RESERVED = [
  [
    /^src-shared\/games\/(catalogue|families)\b/,
    [
      'src-main/cli/main.ts',
      'src-main/electron/main.ts',
      'src-renderer/main.tsx',
      'src-shared/games/catalogue.ts',
      'src-shared/games/families/',
      // Outside programs call readPositionLine with no registry.
      'src-shared/games/position-line.ts',
    ],
    'Only an entry point imports the catalogue. Take the Registry that it hands down.',
  ],
  [/^electron$/, ['src-main/electron/'], 'Only the Electron host may need Electron.'],
  [/^node:/, ['src-main/'], 'This also runs in the page, which has no Node.'],
];

/** The table draws what it is handed, so that a new mechanism needs no change to it. */
const KNOWS_NO_RULES = /^src-renderer\/(table|deck|sound)\//;
const RULES = /^src-shared\/(rules|games|play\/(?!view$|gestures$))/;

/** @type {(part: string, name: string) => number} */
function rowOf(part, name) {
  return LAYERS[part].findIndex((row) => row.includes(name));
}

/** @typedef {{ part: string, name: string }} Place */

/** @type {(path: string, depth?: number) => Place} */
function placeOf(path, depth = 1) {
  const steps = path.split('/');
  return {
    part: steps.slice(0, depth).join('/'),
    name: (steps[depth] ?? '').replace(/\.tsx?$/, ''),
  };
}

/**
 * Why `file`, given from the project's root, may not import `specifier`, if it may not.
 * @type {(file: string, specifier: string) => string | undefined}
 */
export function objection(file, specifier) {
  const from = placeOf(file);
  if (!(from.part in REACH)) return undefined;
  const isOurs = /^(\.|#shared\/)/.test(specifier);
  const path = specifier.startsWith('.')
    ? posix.join(posix.dirname(file), specifier)
    : specifier.replace('#shared', 'src-shared');
  const to = placeOf(path);
  if (isOurs && to.part !== from.part && !REACH[from.part].includes(to.part)) {
    return `${from.part} may not import ${to.part}.`;
  }
  if (!(from.part in LAYERS)) return undefined;
  for (const [module, users, reason] of RESERVED) {
    if (module.test(path) && !users.some((user) => file.startsWith(user))) return reason;
  }
  if (KNOWS_NO_RULES.test(file) && RULES.test(path)) {
    return 'The table knows no rules. Hand it what it needs in its TableGame.';
  }
  const [within, target] = [file, path].map((each) => placeOf(each, 2));
  const isNested = within.part in LAYERS && within.part === target.part;
  return isNested ? outOfOrder(within, target) : outOfOrder(from, to);
}

/** @type {(from: Place, to: Place) => string | undefined} */
function outOfOrder(from, to) {
  if (to.part !== from.part || to.name === from.name) return undefined;
  const unplaced = [from, to].find(({ part, name }) => rowOf(part, name) < 0);
  if (unplaced) return `Give ${unplaced.name} a layer in build/lint/layers.js.`;
  if (rowOf(to.part, to.name) < rowOf(from.part, from.name)) return undefined;
  return `${from.name} may import only lower layers, and ${to.name} is not one.`;
}

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @typedef {{ source?: { value?: unknown } | null }} Import */

/** @param {{ filename: string, report(problem: { node: object, message: string }): void }} context */
function create(context) {
  const file = relative(ROOT, context.filename).replaceAll(sep, '/');
  /** @param {Import} node */
  function check({ source }) {
    const message = typeof source?.value === 'string' && objection(file, source.value);
    if (message) context.report({ node: source, message });
  }
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
    TSImportType: check,
  };
}

export default { meta: { name: 'baize' }, rules: { layers: { create } } };
