import type { z } from 'zod';
import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import { atMost, needs, type Fault, type Faults } from './faults';
import { MOST } from './limits';
import { usedMechanisms } from './mechanisms';
import { NO_PILE } from './piles';
import { compile } from './ruleset';
import { rulesSchema } from './schema';
import type { Rules } from './vocabulary';

const MOST_CHOICES_LISTED = 16;
const LONGEST_FIELD = 80;

/** Rules that deal, play, lay out and describe themselves, or the first thing wrong with them. */
export function checkRules(value: unknown): Result<Rules> {
  const { rules, faults } = inspectRules(value);
  return rules ? succeed(rules) : fail(faults[0].problem);
}

/** The rules if nothing is wrong, and otherwise each fault with its field. */
export function inspectRules(value: unknown): { rules?: Rules; faults: Fault[] } {
  const parsed = rulesSchema.safeParse(value, { reportInput: true });
  if (!parsed.success) return { faults: parsed.error.issues.map(faultOf) };
  const rules = parsed.data;
  const own = found(usedMechanisms(rules).flatMap((mechanism) => mechanism.faults(rules)));
  // Only rules that every mechanism accepts can be compiled.
  const faults = own.length > 0 ? own : found(sizeFaults(rules));
  return faults.length > 0 ? { faults } : { rules, faults };
}

const found = (faults: Faults) => faults.filter((fault) => typeof fault === 'object');

function sizeFaults(rules: Rules): Faults {
  const { piles, pack, dealing } = compile(rules);
  const hasStock = piles.stock !== NO_PILE;
  const field = rules.tableau ? 'tableau.piles' : rules.reserve ? 'reserve.piles' : 'decks';
  const counts = { field, count: dealing.count, cards: pack.length };
  return [
    !rules.tableau && !hasStock && needs('goal', 'tableau', 'stock'),
    piles.names.length > MOST.piles && {
      field,
      problem: message('fault-too-many-piles', {
        field,
        count: piles.names.length,
        most: MOST.piles,
      }),
    },
    dealing.count > pack.length - Number(hasStock) && {
      field,
      problem: message('fault-deals-too-many', { ...counts, hasStock }),
    },
    dealing.count < pack.length &&
      !hasStock && { field, problem: message('fault-deals-too-few', counts) },
  ];
}

function faultOf(issue: z.core.$ZodIssue): Fault {
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
  const field = path.map(String).join('.').slice(0, LONGEST_FIELD);
  if (issue.code === 'unrecognized_keys')
    return { field, problem: message('fault-unknown', { field }) };
  if (path.length === 0) return { field, problem: message('fault-not-rules') };
  if (issue.input === undefined) return { field, problem: message('fault-missing', { field }) };
  if (issue.code === 'too_big' || issue.code === 'too_small') {
    const named = issue.origin === 'array' || issue.origin === 'string' ? `${field}.length` : field;
    const problem =
      issue.code === 'too_big'
        ? atMost(named, Number(issue.maximum)).problem
        : message('fault-at-least', { field: named, least: Number(issue.minimum) });
    return { field, problem };
  }
  if (issue.code === 'invalid_value' && issue.values.length <= MOST_CHOICES_LISTED) {
    return { field, problem: message('fault-one-of', { field, values: issue.values.map(String) }) };
  }
  return { field, problem: message('fault-invalid', { field }) };
}
