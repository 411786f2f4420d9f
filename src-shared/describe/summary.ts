import type { Game } from '../games/game';
import { message } from '../messages/message';
import type { Words } from '../messages/words';
import { allOf, DETAILS, GISTS, present } from '../rules/facts';
import type { Rules } from '../rules/vocabulary';
import { factsOf } from './gather';

/** What a gallery tile shows whole, in Latin letters. */
export const SUMMARY_LENGTH = 72;

/** A Chinese character or sign is as wide as two letters. */
const widthOf = (text: string) => text.replace(/[\u3000-\u9fff\uff00-\uff60]/g, '..').length;

const worded = new WeakMap<Words, WeakMap<Rules, string>>();

/** The heart of the game, then as many of its most telling details as fit in this language. */
export function summarise({ rules }: Game, words: Words): string {
  let summaries = worded.get(words);
  if (!summaries) worded.set(words, (summaries = new WeakMap()));
  let summary = summaries.get(rules);
  if (!summary) summaries.set(rules, (summary = compose(rules, words)));
  return summary;
}

function compose(rules: Rules, words: Words): string {
  const facts = factsOf(rules);
  const gist = present(...GISTS.map((topic) => facts.gist?.[topic]))[0];
  let line = words.format(message('summary', { gist }));
  if (facts.gistSaysAll) return line;
  // The gallery sums up hundreds of games, so each part is worded only once.
  const lead = words.format(gist);
  let kept: string | undefined;
  for (const fact of DETAILS.flatMap((topic) => allOf(facts.details?.[topic]))) {
    const rest = words.format(fact);
    if (widthOf(line + rest) > SUMMARY_LENGTH) continue;
    const details = kept ? words.format(message('summary-and-more', { first: kept, rest })) : rest;
    const longer = words.format(message('summary-with-details', { gist: lead, details }));
    if (widthOf(longer) <= SUMMARY_LENGTH) [line, kept] = [longer, details];
  }
  return line;
}
