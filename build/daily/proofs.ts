import { readFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { gameNamed } from '#shared/games/catalogue';
import { fail, succeed, type Result } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { isWon } from '#shared/rules/goal';
import { openingPosition } from '#shared/rules/opening';
import { playLine } from '#shared/rules/read-move';
import { compile } from '#shared/rules/ruleset';
import { challengeOn } from '../../src-main/services/daily/schedule';

/** A line to a day: its date, then the moves that win it. It is not shipped with the app. */
export const PROOFS_FILE = 'proofs.txt.br';

/** The same for the quick and hard challenges, whose lines begin as in "2026-03-02.quick". */
export const EXTRA_PROOFS_FILE = 'extras-proofs.txt.br';

export function readProofs(file = PROOFS_FILE): Map<string, string[]> {
  const packed = readFileSync(new URL(file, import.meta.url));
  const lines = brotliDecompressSync(packed).toString().trim().split('\n');
  return new Map(lines.map((line) => line.split(' ')).map(([date, ...moves]) => [date, moves]));
}

export const packProofs = (days: readonly { date: string; line: string[] }[]): Buffer =>
  brotliCompressSync(days.map(({ date, line }) => `${date} ${line.join(' ')}\n`).join(''));

/** Plays a day's stored line through the rules. No solver takes part, so none can be unlucky. */
export function prove(date: string, line: readonly string[] = []): Result<void> {
  const { game: id, deal, solverMoves } = challengeOn(date);
  const game = gameNamed(id);
  if (!game.ok) return game;
  const ruleset = compile(game.value.rules);
  const position = openingPosition(ruleset, numberedDeal(ruleset, deal));
  const played = playLine(position, line);
  if (!played.ok) return played;
  if (!isWon(position)) return fail('The line does not win.');
  if (line.length !== solverMoves)
    return fail(`The line has ${line.length} moves, not ${solverMoves}.`);
  return succeed(undefined);
}
