import type { MessageArguments } from './ids';

export type MessageId = keyof MessageArguments;

/** Something to tell the player, as plain data. It is put into words only where it is shown. */
export interface Message {
  id: MessageId;
  args?: Readonly<Record<string, Argument | undefined>>;
}

/** A string is shown as it is, in every language: a name, a path, or what the system said. */
export type Text = Message | string;

/** A list reads "a, b and c". A boolean selects the variant `true` or `false`. */
export type Argument = Text | number | boolean | Date | readonly (Text | number)[];

export type ArgumentsOf<Id extends MessageId> = MessageArguments[Id] extends undefined
  ? []
  : object extends MessageArguments[Id]
    ? [args?: MessageArguments[Id]]
    : [args: MessageArguments[Id]];

export const message = <Id extends MessageId>(id: Id, ...[args]: ArgumentsOf<Id>): Message =>
  args ? { id, args } : { id };
