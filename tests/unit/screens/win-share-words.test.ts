import { expect, test } from 'vitest';
import { GAMES } from '#shared/games/catalogue';
import { english } from '#shared/messages/english';
import { offersChoices } from '#shared/play/choices';
import { winShareOf } from '#shared/survey/win-share';
import { winShareAccount, winShareLabel } from '../../../src-renderer/screens/win-share-words';

const label = (share) => english.format(winShareLabel(share));
const account = (share, hasChoices = true) => english.format(winShareAccount(share, hasChoices));

test.each([
  [82, 17, 1, 'About 83% winnable'],
  [100, 0, 0, 'Nearly all winnable'],
  [0, 100, 0, 'Very few winnable'],
  [40, 45, 15, '27–68% winnable'],
  [0, 80, 20, 'Up to 33% winnable'],
  [78, 0, 22, 'At least 65% winnable'],
  [60, 10, 30, '46–96% winnable'],
  [10, 5, 85, 'At least 4% winnable'],
  [39, 0, 4, 'At least 71% winnable'],
  [20, 0, 0, 'At least 71% winnable'],
  [4, 0, 0, 'Solver won 4 of 4'],
  [0, 0, 100, 'Winnable share unknown'],
])('%i won, %i lost and %i undecided is "%s"', (won, lost, undecided, told) => {
  expect(label({ won, lost, undecided })).toBe(told);
});

test('the account gives every count, and a range only where it rules something out', () => {
  expect(account({ won: 1500, lost: 400, undecided: 100 })).toMatch(
    /^Of 2,000 deals, the solver won 1,500, proved 400 lost and could not decide 100\. .* 72% and 83%/,
  );
  expect(account({ won: 0, lost: 0, undecided: 20 })).toMatch(
    /^Of 20 deals, the solver won none and could not decide 20\. The solver sees/,
  );
});

/** What a label says of the true share, as the widest range that would leave it true. */
function claimOf(text) {
  const [first, second] = (text.match(/\d+/g) ?? []).map(Number);
  if (text.startsWith('At least')) return [first, 100];
  if (text.startsWith('Up to')) return [0, first];
  if (text.startsWith('Nearly all')) return [90, 100];
  if (text.startsWith('Very few')) return [0, 10];
  return text.includes('–') ? [first, second] : [0, 100];
}

test('no label claims more than the range beneath it', () => {
  const counts = [0, 1, 3, 10, 20, 39, 100, 2000];
  const samples = counts.flatMap((won) =>
    counts.flatMap((lost) => counts.map((undecided) => ({ won, lost, undecided }))),
  );
  const shares = [...samples.slice(1), ...GAMES.flatMap(({ id }) => winShareOf(id) ?? [])];
  const disagreements = shares.flatMap((share) => {
    const [, least = 0, most = 100] = (/between (\d+)% and (\d+)%/.exec(account(share)) ?? []).map(
      Number,
    );
    const [floor, ceiling] = claimOf(label(share));
    const about = Number(/^About (\d+)/.exec(label(share))?.[1] ?? least);
    const agrees = floor <= least && most <= ceiling && least <= about && about <= most;
    return agrees ? [] : [`${label(share)}. ${account(share)}`];
  });
  expect(disagreements).toEqual([]);
});

test('a game without choices does not tell its player to expect fewer wins than the solver', () => {
  expect(GAMES.filter(({ rules }) => !offersChoices(rules)).map(({ id }) => id)).toEqual(['clock']);
  expect(account(winShareOf('clock'), false)).toMatch(/%\. The deal alone decides/);
});
