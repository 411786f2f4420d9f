import { message } from '../../messages/message';
import { fail, succeed, type Result } from '../../result';
import { checkRules } from '../../rules/check-rules';
import { FAMILIES } from '../game';
import { LONGEST_NAME, plainName } from './game-file';
import type { Design } from './own-game';

export function checkName(given: unknown): Result<string> {
  const name = typeof given === 'string' ? plainName(given) : '';
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) return fail(message('own-game-no-name'));
  if (name.length > LONGEST_NAME)
    return fail(message('own-game-long-name', { most: LONGEST_NAME }));
  return succeed(name);
}

const lettersOf = (given: unknown) =>
  typeof given === 'string' && given.normalize('NFKC').toLowerCase().replace(/\P{L}/gu, '');

/** A family or a model that Baize does not know is passed over, as neither bears on the play. */
export function checkDesign(given: Partial<Record<keyof Design, unknown>>): Result<Design> {
  const name = checkName(given.name);
  if (!name.ok) return name;
  const rules = checkRules(given.rules);
  if (!rules.ok) return rules;
  const { basedOn } = given;
  return succeed({
    name: name.value,
    family: FAMILIES.find((family) => lettersOf(family) === lettersOf(given.family)) ?? 'Other',
    ...(typeof basedOn === 'string' && /^[a-z0-9-]{1,80}$/.test(basedOn) && { basedOn }),
    rules: rules.value,
  });
}
