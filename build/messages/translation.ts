import { GRAMMAR } from '../../src-shared/messages/grammar';
import { readMessages } from './files';
import { Placeholders } from './placeholders';
import { parse, readSignatures, type Signature } from './signatures';

const FUNCTIONS = ['DATETIME', 'SPELL', ...Object.keys(GRAMMAR)];
/** Which of these a language needs is its own affair. */
const COUNTS = /^(zero|one|two|few|many|other|[\d.]+)$/;

function lacking(wanted: Iterable<string>, had: Iterable<string>): string[] {
  const held = new Set(had);
  return [...new Set(wanted)].filter((each) => !held.has(each));
}

/** A key that was translated or left out would silently give the default variant. */
function keyFaults(given: Placeholders, used: Placeholders, takes: Signature): string[] {
  return [...takes].flatMap(([variable, { optional }]) => {
    const [theirs, ours] = [given.keysOf(variable), used.keysOf(variable)];
    const isOpen = optional || theirs.length === 0 || theirs.some((key) => COUNTS.test(key));
    if (isOpen || ours.length === 0) return [];
    const values = theirs.some((key) => /^(true|false)$/.test(key)) ? ['true', 'false'] : theirs;
    const unknown = lacking(ours, [...values, 'other']);
    const missing = ours.includes('other') ? [] : lacking(theirs, ours);
    return [
      ...unknown.map((key) => `has [${key}], which $${variable} never is`),
      ...missing.map((key) => `lacks [${key}] for $${variable}`),
    ];
  });
}

function placeholderFaults(given: Placeholders, used: Placeholders, terms: string[]): string[] {
  return [
    ...lacking(given.tags, used.tags).map((tag) => `lacks <${tag}>`),
    ...lacking(used.tags, given.tags).map((tag) => `is not given <${tag}>`),
    ...lacking(used.functions, FUNCTIONS).map((name) => `calls ${name}, which is no function`),
    ...lacking(used.terms, terms).map((name) => `refers to -${name}, which is missing`),
    // Fluent hands it to Intl as a string, and any string means yes.
    ...(used.options.has('useGrouping') ? ['sets useGrouping, which has no effect'] : []),
  ];
}

/** A language as parsed once, to be compared with any number of others. */
export function readLanguage(language: string) {
  const messages = parse(language);
  return { messages, signatures: readSignatures(language, messages) };
}

/** What keeps a language from standing in for the original. It may have messages of its own. */
export function faultsOf(language: string, original: ReturnType<typeof readLanguage>): string[] {
  const { messages, signatures } = readLanguage(language);
  const terms = [...readMessages(language).matchAll(/^-([\w-]+) *=/gm)].map(([, name]) => name);

  function faultsIn(id: string, takes: Signature): string[] {
    const uses = signatures.get(id);
    if (!uses) return ['is missing'];
    const [given, used] = [new Placeholders(original.messages, id), new Placeholders(messages, id)];
    const needed = [...uses].flatMap(([name, { optional }]) => (optional ? [] : [name]));
    const shown = [...given.shown].filter((name) => !takes.get(name)?.optional);
    return [
      ...lacking(needed, takes.keys()).map((name) => `is not given $${name}`),
      ...lacking(shown, uses.keys()).map((name) => `leaves out $${name}`),
      ...keyFaults(given, used, takes),
      ...placeholderFaults(given, used, terms),
    ];
  }
  return [...original.signatures].flatMap(([id, takes]) =>
    faultsIn(id, takes).map((fault) => `${language}: ${id} ${fault}.`),
  );
}
