import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import * as ftl from '@fluent/syntax';
import { messageFiles } from './files';

/** What a message takes: the type of each variable, and whether code may leave it out. */
export type Signature = Map<string, { type: string; optional: boolean }>;

const ANY = 'Argument';
const PLURALS = new Set(['zero', 'one', 'two', 'few', 'many']);
const TAKES: Record<string, string> = { NUMBER: 'number', DATETIME: 'Date | number' };

/** A selector with no `other` variant takes only the values that it lists. */
function selectorType({ variants }: ftl.SelectExpression): string {
  const keys = variants.map(({ key }) => (key instanceof ftl.Identifier ? key.name : undefined));
  if (keys.some((key) => key === undefined || PLURALS.has(key))) return 'number | string';
  if (keys.includes('true') || keys.includes('false')) return 'boolean';
  return keys.includes('other') ? 'string | number' : keys.map((key) => `'${key}'`).join(' | ');
}

class Variables extends ftl.Visitor {
  readonly types = new Map<string, Set<string>>();
  /** Other messages, which see this one's variables. */
  readonly references: string[] = [];
  /** The options of FORM and SPELL, which become variables of the phrase that they inflect. */
  readonly forms: string[] = [];

  add(node: ftl.BaseNode | undefined, type: string): void {
    if (!(node instanceof ftl.VariableReference)) return;
    this.types.set(node.id.name, (this.types.get(node.id.name) ?? new Set()).add(type));
  }

  override visitVariableReference(node: ftl.VariableReference): void {
    this.add(node, ANY);
  }

  override visitMessageReference(node: ftl.MessageReference): void {
    this.references.push(node.id.name);
  }

  override visitSelectExpression(node: ftl.SelectExpression): void {
    this.add(node.selector, selectorType(node));
    this.genericVisit(node);
  }

  override visitFunctionReference(node: ftl.FunctionReference): void {
    const { positional, named } = node.arguments;
    this.add(positional[0], TAKES[node.id.name] ?? ANY);
    if (['FORM', 'SPELL'].includes(node.id.name))
      this.forms.push(...named.map(({ name }) => name.name));
    this.genericVisit(node);
  }
}

export function parse(language: string): Map<string, ftl.Message> {
  const messages = new Map<string, ftl.Message>();
  for (const file of messageFiles(language)) {
    const fault = (cause: string) => new Error(`${language}/${basename(file)}: ${cause}`);
    for (const entry of ftl.parse(readFileSync(file, 'utf8'), { withSpans: false }).body) {
      if (entry instanceof ftl.Junk) {
        throw fault(`${entry.annotations[0]?.message}, in\n${entry.content}`);
      }
      if (!(entry instanceof ftl.Message)) continue;
      if (messages.has(entry.id.name)) throw fault(`${entry.id.name} is defined twice.`);
      messages.set(entry.id.name, entry);
    }
  }
  return messages;
}

/** A comment's `$count (Number)` names a variable that English can do without and others can't. */
const declaredIn = ({ comment }: ftl.Message) =>
  [...(comment?.content ?? '').matchAll(/^\$([\w-]+) \(/gm)].map(([, name]) => name);

/** Every message of a language. It throws on bad syntax, a doubled id or a dangling reference. */
export function readSignatures(
  language: string,
  messages = parse(language),
): Map<string, Signature> {
  const uses = new Map<string, Variables>();
  for (const [id, entry] of messages) {
    const variables = new Variables();
    variables.visit(entry);
    for (const name of declaredIn(entry)) {
      variables.add(new ftl.VariableReference(new ftl.Identifier(name)), ANY);
    }
    uses.set(id, variables);
  }
  const forms = new Set([...uses.values()].flatMap((variables) => variables.forms));

  function signatureOf(id: string): Signature {
    const types = new Map<string, Set<string>>();
    const reached = new Set([id]);
    for (const each of reached) {
      const variables = uses.get(each);
      if (!variables) throw new Error(`${language}: ${id} refers to ${each}, which is missing.`);
      for (const other of variables.references) reached.add(other);
      for (const [name, found] of variables.types) {
        types.set(name, new Set([...(types.get(name) ?? []), ...found]));
      }
    }
    return new Map(
      [...types].map(([name, found]) => {
        const type = [...found].filter((each) => each !== ANY).join(' | ') || ANY;
        return [name, { type, optional: forms.has(name) }];
      }),
    );
  }
  return new Map([...uses.keys()].map((id) => [id, signatureOf(id)]));
}
