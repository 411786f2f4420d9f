import { MAX_DEAL } from '#shared/cards/shuffle';
import { message } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';

/** Forgives "#" and thousands separators. Nothing at all asks for a random deal. */
export function parseDealNumber(text: string): Result<number | undefined> {
  const plain = text.normalize('NFKC').trim();
  if (plain === '') return succeed(undefined);
  const digits = /^#?\s*(\d+|\d{1,3}(?:[ ,.]\d{3})+)$/.exec(plain)?.[1];
  const number = Number(digits?.replace(/\D/g, ''));
  if (number >= 1 && number <= MAX_DEAL) return succeed(number);
  return fail(message('choose-deal-bad-number', { most: MAX_DEAL }));
}

/** Whether a fault in the text is better explained as a fault in a deal code. */
export const isMeantAsCode = (text: string): boolean => text.normalize('NFKC').includes('/');
