import { describe, expect, test } from 'vitest';
import { findGame, GAMES } from '#shared/games/catalogue';
import { FAMILIES } from '#shared/games/game';
import { judge } from '#shared/lessons/judge';
import { lessonFor } from '#shared/lessons/lesson';
import { closestRelative } from '#shared/lessons/relative';
import { skillsOf } from '#shared/lessons/skills';
import { isSilly } from '#shared/lessons/walk';
import { english } from '#shared/messages/english';
import { Practice } from '#shared/play/practice';
import { succeed } from '#shared/result';
import { positionAt } from '#shared/review/line';
import { legalMoves } from '#shared/rules/legal-moves';
import { takeLesson } from '../../support/lesson-check';
import { startServices } from '../../support/services';

const lessonOf = (id, known?) => lessonFor(findGame(id).rules, known && findGame(known).rules);
const skillsIn = ({ steps }) => steps.map(({ skill }) => skill).sort();

test.each(FAMILIES)('a lesson of the %s family can be completed, and tells every rule', (name) => {
  const { rules } = GAMES.findLast(({ family }) => family === name);
  expect(takeLesson(rules).faults).toEqual([]);
});

test.each([
  ['klondike', 'build draw group home space takeBack turnOver waste'],
  ['spider', 'build draw group home space'],
  ['long-tail', 'build cell draw fromCell group home space'],
  ['pyramid', 'alone draw home turnOver waste'],
  ['elevens', 'home set'],
  ['wall', 'draw home'],
  ['montana', 'redeal space'],
  ['poker-squares', 'space'],
])('%s has one move of each kind', (id, skills) => {
  expect(skillsIn(lessonOf(id))).toEqual(skills.split(' '));
});

test.each(['freecell', 'yukon'])('the lesson of %s asks for no silly move', (id) => {
  const { ruleset, steps } = lessonOf(id);
  const asked = steps.map(({ deal, line, move }) => [
    positionAt({ ruleset, deal, moves: line }),
    move,
  ]);
  expect(asked.filter(([position, move]) => isSilly(position, move))).toEqual([]);
});

test('where points are the goal, the lesson says what scores', () => {
  expect(
    lessonOf('poker-squares')
      .rest.map((rule) => english.format(rule))
      .join(),
  ).toMatch(/flush/);
});

test('a step takes any move of its kind, and no other', () => {
  const { ruleset, steps } = lessonOf('freecell');
  const step = steps.find(({ skill }) => skill === 'cell');
  const { position } = new Practice(ruleset, step.deal, step.line).play;
  const taken = legalMoves(position).filter((move) => judge(step, position, succeed([move])).ok);
  expect(taken.length).toBeGreaterThan(1);
  expect(taken.length).toBeLessThan(legalMoves(position).length);
  expect(new Set(taken.map((move) => skillsOf(position, move)[0]))).toEqual(new Set(['cell']));
});

describe('after a close relative', () => {
  test.each([
    ['klondike-draw-3', 'klondike', ['draw'], 'draw three'],
    ['bakers-game', 'freecell', ['build'], 'build down in suit'],
    ['klondike-vegas', 'klondike', ['draw'], 'one pass'],
    ['double-klondike', 'klondike', [], 'two decks'],
  ])('%s teaches only what differs from %s', (id, known, skills, difference) => {
    const lesson = lessonOf(id, known);
    expect(skillsIn(lesson)).toEqual(skills);
    expect(english.format(lesson.differences[0])).toBe(difference);
  });

  test('which is the nearest that is known, if any is near', () => {
    const known = ['klondike', 'freecell', 'klondike-draw-3'].map((id) => findGame(id));
    expect(closestRelative(findGame('klondike-turn-three'), known).id).toBe('klondike-draw-3');
    expect(closestRelative(findGame('canfield'), known)).toBeUndefined();
  });
});

describe('a lesson is offered', () => {
  const isNew = async (app, game) => (await app.call('experience', { game })).isNew;

  test('for a game with no record, but not on the first screen', async () => {
    const app = startServices();
    expect([await isNew(app, 'klondike'), await isNew(app, 'golf')]).toEqual([false, true]);
    await app.call('newDeal', { game: 'golf', deal: 1 });
    await app.play('s');
    await app.call('newDeal', {});
    expect(await app.call('experience', { game: 'golf' })).toEqual({ isNew: false, known: [] });
  });

  test('once, also after a backup', async () => {
    const app = startServices();
    await app.call('noteLesson', { game: 'golf', isFinished: false });
    await app.call('noteLesson', { game: 'yukon', isFinished: true });
    const other = startServices();
    await other.call('importBackup', {
      text: (await app.call('exportBackup')).text,
      withSettings: false,
    });
    expect(await other.call('experience', { game: 'golf' })).toEqual({
      isNew: false,
      known: ['yukon'],
    });
  });
});
