import { scramble } from '../cards/shuffle';
import { rulesKey } from './rules-key';
import type { Ruleset } from './ruleset';

/** Names a game by its rules, less those that hardly bear on how often it is won. */
export function playKey({ rules }: Ruleset): string {
  const { scoring: _scoring, stakes: _stakes, takeBack: _takeBack, ...playing } = rules;
  const text = rulesKey(playing);
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = scramble(hash + text.charCodeAt(index));
  return hash.toString(36);
}
