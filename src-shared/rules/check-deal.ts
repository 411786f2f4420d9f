import { faceName } from '../cards/names';
import { message, type Message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import { MID_GAME_CHECKS } from './check-mid-game';
import type { Deal } from './deal';
import type { Ruleset } from './ruleset';

const MOST_LISTED = 6;

/** Checks that cards from outside make an opening deal of this game, or a position if they say so. */
export function checkDeal(ruleset: Ruleset, deal: Deal): Result<Deal> {
  const due = ruleset.piles.names.length;
  if (deal.length !== due) return fail(message('deal-pile-count', { count: deal.length, due }));
  const { before, after, midGame } = ruleset.dealing.checks;
  const checks = deal.midGame ? [...MID_GAME_CHECKS, ...midGame] : [...before, wrongSize, ...after];
  for (const check of [wrongCards, ...checks]) {
    const problem = check(ruleset, deal);
    if (problem) return fail(problem);
  }
  return succeed(deal);
}

function wrongCards({ copies, pack }: Ruleset, deal: Deal): Message | undefined {
  const counts = Array.from(copies, () => 0);
  for (const face of deal.flat()) counts[face]++;
  const list = (listed: number[]) =>
    message('deal-card-list', {
      cards: listed.slice(0, MOST_LISTED).map(faceName).join(' '),
      isCut: listed.length > MOST_LISTED,
    });
  const faces = [...copies.keys()];
  const extra = faces.filter((face) => counts[face] > copies[face]);
  const missing = faces.filter((face) => counts[face] < copies[face]);
  if (extra.length + missing.length === 0) return undefined;
  return message('deal-wrong-cards', {
    count: pack.length,
    fault: missing.length === 0 ? 'extra' : extra.length === 0 ? 'missing' : 'both',
    extra: list(extra),
    missing: list(missing),
  });
}

function wrongSize({ piles, dealing }: Ruleset, deal: Deal): Message | undefined {
  for (const [pile, size] of dealing.sizes.entries()) {
    const count = deal[pile].length;
    if (size && (count < size.least || count > size.most)) {
      return message('deal-pile-size', { pile: piles.names[pile], count, due: size.most });
    }
  }
  return undefined;
}
