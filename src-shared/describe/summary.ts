import type { Game } from '../games/game';
import { message, type Message } from '../messages/message';
import type { Words } from '../messages/words';
import { allOf, DETAILS, GISTS, present } from '../rules/facts';
import { factsOf } from './gather';

/** What a gallery tile shows whole. */
export const SUMMARY_LENGTH = 72;

/** The heart of the game, then as many of its most telling details as fit in this language. */
export function summarise({ rules }: Game, words: Words): string {
  const facts = factsOf(rules);
  const [gist] = present(...GISTS.map((topic) => facts.gist?.[topic]));
  let line = words.format(message('summary', { gist }));
  if (facts.gistSaysAll) return line;
  const details: Message[] = [];
  for (const detail of DETAILS.flatMap((topic) => allOf(facts.details?.[topic]))) {
    const longer = words.format(
      message('summary-with-details', { gist, details: [...details, detail] }),
    );
    if (longer.length > SUMMARY_LENGTH) continue;
    details.push(detail);
    line = longer;
  }
  return line;
}
