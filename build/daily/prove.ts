// Proves every daily challenge again: `npm run daily:prove`.
import { addDays } from '#shared/daily/dates';
import { FIRST_DAILY } from '#shared/daily/progress';
import { english } from '#shared/messages/english';
import { SCHEDULED_DAYS } from '../../src-main/services/daily/schedule';
import { prove, readProofs } from './proofs';

const proofs = readProofs();
let proven = 0;
for (let day = 0; day < SCHEDULED_DAYS; day++) {
  const date = addDays(FIRST_DAILY, day);
  const proof = prove(date, proofs.get(date));
  if (proof.ok) proven++;
  else console.error(`${date}: ${english.format(proof.error)}`);
}
const last = addDays(FIRST_DAILY, SCHEDULED_DAYS - 1);
console.log(
  `${proven} of ${SCHEDULED_DAYS} challenges are proven, from ${FIRST_DAILY} to ${last}.`,
);
if (proven < SCHEDULED_DAYS) process.exitCode = 1;
