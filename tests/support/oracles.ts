// Answers that come from outside the project. tests/fixtures/README.md says from where.
import { readFileSync } from 'node:fs';

export const readFixtureLines = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const cardsIn = (pile: string): string[] => pile.match(/../g) ?? [];

/** "AC 9S5S" is two piles. */
export const pilesIn = (row: string): string[][] => row.split(' ').map(cardsIn);

/** Position lines, each with other solvers' `verdict` and the time that each took, as `peerMs`. */
export const peerVerdicts = (game: string) =>
  readFixtureLines(`peer-verdicts/${game}`).map((line, index) => ({
    id: `${game}, line ${index + 1}`,
    game,
    tableau: pilesIn(line.tableau),
    foundations: line.foundations && pilesIn(line.foundations),
    stock: cardsIn(line.stock ?? ''),
    verdict: line.verdict,
    peerMs: line.ms,
  }));
