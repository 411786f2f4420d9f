import { isBrought } from '#shared/games/deal-numbers';
import { variantKey } from '#shared/games/house-rules';
import { message } from '#shared/messages/message';
import { dealCode } from '#shared/records/deal-code';
import { copyText } from '../bridge/files';
import { say } from '../state/remark';
import { view } from '../state/table';

export function codeOnTable(): string {
  const { game, houseRules, deal } = view.value;
  return dealCode(variantKey(game, houseRules), deal);
}

export async function copyDealCode(): Promise<void> {
  if (isBrought(view.value)) return say(message('remark-no-code'));
  const code = codeOnTable();
  const copied = await copyText(code);
  say(message(copied.ok ? 'remark-code-copied' : 'remark-code', { code }));
}
