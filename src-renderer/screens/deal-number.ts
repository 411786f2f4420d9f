import { dealRangeOf, hasDeal } from '#shared/games/deal-numbers';
import type { Game } from '#shared/games/game';
import { message } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';

/** Forgives "#" and thousands separators. Nothing at all asks for a random deal. */
export function parseDealNumber(text: string, { rules }: Game): Result<number | undefined> {
  const plain = text.normalize('NFKC').trim();
  if (plain === '') return succeed(undefined);
  const digits = /^#?\s*([\p{Pd}−]?\d+|\d{1,3}(?:[ ,.]\d{3})+)$/u.exec(plain)?.[1];
  const number = Number(digits?.replace(/[ ,.]/g, '').replace(/^\D/, '-'));
  if (hasDeal(rules, number)) return succeed(number);
  return fail(message('choose-deal-bad-number', dealRangeOf(rules)));
}

/** Whether a fault in the text is better explained as a fault in a deal code. */
export const isMeantAsCode = (text: string): boolean => text.normalize('NFKC').includes('/');
