import { message, type Message } from '#shared/messages/message';

/** A failure of the thread that Baize can put into the player's language. */
export class ThreadFailure extends Error {
  constructor(readonly text: Message) {
    super(text.id);
  }
}

export function explainFailure(error: unknown): Message {
  const cause =
    error instanceof ThreadFailure ? error.text : error instanceof Error && error.message;
  return cause ? message('solver-failed-because', { cause }) : message('solver-failed');
}
