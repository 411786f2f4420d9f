import * as ftl from '@fluent/syntax';

const TAG = /<([a-z-]+)\/?>/g;

/** What a message holds besides its words, with all that the messages that it refers to hold. */
export class Placeholders extends ftl.Visitor {
  /** The variables whose values reach the player, as against those that only select. */
  readonly shown = new Set<string>();
  /** The keys of each selector on a variable. */
  readonly selectors: { variable: string; keys: string[] }[] = [];
  readonly tags = new Set<string>();
  readonly functions = new Set<string>();
  readonly options = new Set<string>();
  readonly terms = new Set<string>();
  private readonly reached = new Set<string>();

  constructor(
    private readonly messages: Map<string, ftl.Message>,
    id: string,
  ) {
    super();
    this.reach(id);
  }

  override visitMessageReference({ id }: ftl.MessageReference): void {
    this.reach(id.name);
  }

  override visitTermReference({ id }: ftl.TermReference): void {
    this.terms.add(id.name);
  }

  override visitVariableReference({ id }: ftl.VariableReference): void {
    this.shown.add(id.name);
  }

  override visitTextElement({ value }: ftl.TextElement): void {
    for (const [, name] of value.matchAll(TAG)) this.tags.add(name);
  }

  override visitFunctionReference(node: ftl.FunctionReference): void {
    this.functions.add(node.id.name);
    for (const { name } of node.arguments.named) this.options.add(name.name);
    this.genericVisit(node);
  }

  override visitSelectExpression({ selector, variants }: ftl.SelectExpression): void {
    if (selector instanceof ftl.FunctionReference) this.functions.add(selector.id.name);
    if (selector instanceof ftl.VariableReference) {
      const keys = variants.map(({ key }) =>
        key instanceof ftl.Identifier ? key.name : key.value,
      );
      this.selectors.push({ variable: selector.id.name, keys });
    }
    for (const variant of variants) this.visit(variant);
  }

  keysOf(variable: string): string[] {
    return this.selectors.flatMap((each) => (each.variable === variable ? each.keys : []));
  }

  private reach(id: string): void {
    const message = this.messages.get(id);
    if (!message || this.reached.has(id)) return;
    this.reached.add(id);
    this.visit(message);
  }
}
