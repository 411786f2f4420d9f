import type { Rules } from './vocabulary';

/**
 * Equal for equal rules: neither the order of the fields nor a flag that is off makes a difference.
 * Frozen, since an own game's id is a hash of it.
 */
export const rulesKey = (rules: Rules): string =>
  JSON.stringify(rules, (_, value: unknown) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const given = Object.entries(value).filter(([, each]) => each !== false);
    return Object.fromEntries(given.sort(([one], [other]) => (one < other ? -1 : 1)));
  });
