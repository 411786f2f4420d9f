import { signal } from '@preact/signals';
import { english } from '#shared/messages/english';
import { message, type ArgumentsOf, type MessageId, type Text } from '#shared/messages/message';

/** The language on show. Whatever reads it while rendering is rendered again when it changes. */
export const words = signal(english);

/** Words a message that logic has yielded. */
export const worded = (text: Text): string => words.value.format(text);

export const t = <Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): string =>
  worded(message(id, ...args));
