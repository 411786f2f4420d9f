// Wins FreeCell knowing only what Orca says.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { COMMAND } from '../../../build/driver/host-process';
import type { Listener } from '../../../build/orca/listener';

const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const CARD = new RegExp(`(${RANKS.join('|')}) of (clubs|diamonds|hearts|spades)`, 'gi');
const KINDS = { t: 'column', c: 'cell', f: 'foundation' };
const TOP_ROW = 'c1 c2 c3 c4 f1 f2 f3 f4'.split(' ');
const ANY_PILE = /(column|cell|foundation) \d: /i;

const nameOf = (pile: string) => `${KINDS[pile[0]]} ${pile[1]}`;
const pileSaid = (pile: string) => new RegExp(`${nameOf(pile)}: .*`, 'i');

/** From the bottom up: a pile is read from its top card. */
const cardsIn = (speech: string) =>
  [...speech.matchAll(CARD)]
    .map(
      ([, rank, suit]) =>
        'A23456789TJQK'[RANKS.indexOf(rank.toLowerCase())] + suit[0].toUpperCase(),
    )
    .reverse();

function solve(tableau: string[][]): string[] {
  const input = JSON.stringify({ game: 'freecell', tableau });
  const answer = JSON.parse(
    execFileSync(process.execPath, [COMMAND, 'solve', '--ms', '20000'], {
      input,
      encoding: 'utf8',
    }),
  );
  assert.equal(answer.verdict, 'winnable', `What was heard is no winnable deal: ${input}`);
  return answer.moves;
}

export async function winByEar(orca: Listener): Promise<number> {
  let at = 't1';
  /** A column has a key of its own, and the top row is walked from wherever `first` leads. */
  async function goTo(pile: string, first: string): Promise<string> {
    if (pile === at) return '';
    at = pile;
    if (pile[0] === 't') return orca.press(pile[1], pileSaid(pile));
    let key = first;
    for (let tried = 0; tried < TOP_ROW.length + 1; tried++) {
      const said = await orca.press(key, ANY_PILE);
      if (pileSaid(pile).test(said)) return said;
      const heard = TOP_ROW.findIndex((each) => pileSaid(each).test(said));
      key = heard < TOP_ROW.indexOf(pile) ? 'Right' : 'Left';
    }
    throw new Error(`No key led to ${nameOf(pile)}.`);
  }

  // Orca keeps the arrows for itself unless it knows that the table needs them.
  await orca.press('Right', pileSaid((at = 't2')));
  const tableau: string[][] = [];
  for (let column = 1; column <= 8; column++) {
    const pile = `t${column}`;
    tableau.push(cardsIn(pileSaid(pile).exec(await goTo(pile, ''))![0]));
  }

  const line = solve(tableau);
  const byHand = line.slice(0, line.findLastIndex((move) => !move.includes('-f')) + 1);
  for (const move of byHand) {
    const [from, to, count = 1] = move.split(/[-:]/);
    await goTo(from, 'Home');
    for (let depth = 1; depth < Number(count); depth++) await orca.press('Up', / of /);
    await orca.press('space', new RegExp(`Picked up .*Can go to .*${nameOf(to)}`, 's'));
    await goTo(to, from[0] === 't' ? 'Up' : 'Right');
    await orca.press('space', new RegExp(` of .* to ${nameOf(to)}`));
  }
  await orca.press('f', /You won.*Moves: \d+/s);
  return byHand.length;
}
