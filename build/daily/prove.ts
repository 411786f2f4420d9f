// Proves every daily challenge again: `npm run daily:prove`.
import { addDays } from '#shared/daily/dates';
import { TIERS } from '#shared/daily/goals';
import { FIRST_DAILY } from '#shared/daily/progress';
import { english } from '#shared/messages/english';
import { SCHEDULED_DAYS } from '../../src-main/services/daily/schedule';
import { dailyKey } from '../../src-main/services/table/slot';
import { proveExtra } from './extras/prove-extra';
import { EXTRA_PROOFS_FILE, prove, readProofs } from './proofs';

const proofs = new Map([...readProofs(), ...readProofs(EXTRA_PROOFS_FILE)]);
const dates = Array.from({ length: SCHEDULED_DAYS }, (_, day) => addDays(FIRST_DAILY, day));
for (const tier of [undefined, ...TIERS]) {
  let proven = 0;
  for (const date of dates) {
    const key = dailyKey(date, tier);
    const proof = tier ? proveExtra(date, tier, proofs.get(key)) : prove(date, proofs.get(key));
    if (proof.ok) proven++;
    else console.error(`${key}: ${english.format(proof.error)}`);
  }
  const kind = tier ? `${tier} challenges` : 'challenges';
  console.log(
    `${proven} of ${SCHEDULED_DAYS} ${kind} are proven, from ${FIRST_DAILY} to ${dates.at(-1)}.`,
  );
  if (proven < SCHEDULED_DAYS) process.exitCode = 1;
}
