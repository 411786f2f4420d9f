import { expect, test } from 'vitest';
import { seededRandom } from '#shared/cards/shuffle';
import { findGame, GAMES } from '#shared/games/catalogue';
import { english } from '#shared/messages/english';
import { inspectRules } from '#shared/rules/check-rules';
import { compile } from '#shared/rules/ruleset';
import { rulesSchema } from '#shared/rules/schema';
import { withAnswer } from '../../../src-renderer/screens/editor/answers';
import { withCount, withHeights } from '../../../src-renderer/screens/editor/piles';
import { questionAt, questionsOn } from '../../../src-renderer/screens/editor/questions';
import { RULES, valuesOf } from '../../../src-renderer/screens/editor/schema';
import { inSections } from '../../../src-renderer/screens/editor/sections';
import { answerWords, explain, labelOf } from '../../../src-renderer/screens/editor/words';
import { expectToHoldTogether } from '../../support/conformance';

const rulesOf = (id) => findGame(id).rules;

function answering(rules, answers) {
  return Object.entries(answers).reduce((draft, [path, answer]) => {
    const question = questionAt(questionsOn(draft), path);
    const value = question.choices?.find((choice) => choice.answer === answer).value ?? answer;
    return withAnswer(draft, question.target, value);
  }, rules);
}

test('every field and value of the schema has words', () => {
  const wordless = [];
  (function visit(schema, path) {
    if (path && !path.endsWith('.0') && labelOf(path) === path) wordless.push(path);
    for (const variant of schema.oneOf ?? []) visit(variant, path);
    for (const [name, field] of Object.entries(schema.properties ?? {})) {
      visit(field, path ? `${path}.${name}` : name);
    }
    if (schema.items) visit(schema.items, schema.items.type === 'string' ? path : `${path}.0`);
    const values = schema.type === 'boolean' ? [] : valuesOf(schema).filter(Boolean);
    wordless.push(...values.filter((is) => !answerWords(path, is)).map((is) => `${path} = ${is}`));
  })(RULES, '');
  expect(wordless).toEqual([]);
});

test("every game's own answers are offered, and are on show from the start", () => {
  for (const { id, rules } of GAMES) {
    const questions = questionsOn(rules);
    const unoffered = questions.filter(
      ({ choices, answer }) => choices && answer && !choices.some((is) => is.answer === answer),
    );
    const folded = inSections(questions, questions).flatMap(({ more }) => more);
    const hidden = folded.filter(({ path, answer }) => answer && path !== 'tableau');
    expect([...unoffered, ...hidden].map(({ path }) => `${id}: ${path}`)).toEqual([]);
  }
});

test.each([
  [
    'klondike',
    { 'tableau.build.suits': 'color', 'tableau.groups': 'suit-run', 'stock.passes': 3 },
    'smokey',
  ],
  ['freecell', { 'tableau.build.suits': 'suit' }, 'bakers-game'],
])('%s with %j is %s', (id, answers, other) => {
  expect(answering(rulesOf(id), answers)).toEqual(rulesOf(other));
});

test('what plainly follows from an answer is changed with it', () => {
  expect(answering(rulesOf('klondike'), { decks: 2 }).foundations[0].count).toBe(8);
  const freecell = rulesOf('freecell');
  const wider = withAnswer(freecell, 'tableau.piles', withCount(freecell.tableau.piles, 10));
  expect(wider.tableau.piles.map(({ length }) => length)).toEqual([6, 6, 5, 5, 5, 5, 5, 5, 5, 5]);
  const lower = answering(rulesOf('pyramid'), { 'tableau.shape.heights': [5] });
  expect(lower.tableau.piles).toHaveLength(15);
  expect(inspectRules(lower).faults).toEqual([]);
  expect(withCount(['u', 'du'], 3)).toEqual(['u', 'du', 'ddu']);
  expect(withHeights(['u', 'dduu', 'duuu'], [2, 5, 2])).toEqual(['uu', 'ddduu', 'uu']);
});

test('a fault is told in the words of the questions', () => {
  const [fault] = inspectRules(
    answering(rulesOf('klondike'), { 'tableau.spacesFromReserve': true }),
  ).faults;
  expect(english.format(explain(fault))).toBe('This needs “Use a reserve”.');
});

test('any run of answers gives rules that play, or faults that each stand beside a question', () => {
  const random = seededRandom(1);
  const pick = (items) => items[random(items.length)];
  const answers = {
    choice: ({ choices }) => pick(choices).value,
    switch: ({ answer, whenOn }) => (answer ? undefined : whenOn),
    number: ({ least, most }) => pick([least, most]),
    list: ({ items, least }) => Array.from({ length: Math.max(1, least) }, () => pick(items)),
    piles: ({ answer, most }) => withCount(answer, pick([1, 5, 9, most])),
  };
  let played = 0;
  for (let walk = 0; walk < Number(process.env.WALKS ?? 25); walk++) {
    let draft = pick(GAMES).rules;
    for (let step = 0; step < 5; step++) {
      const question = pick(questionsOn(draft));
      const next = withAnswer(draft, question.target, answers[question.kind](question));
      const { rules, faults } = inspectRules(next);
      const where = JSON.stringify(next);
      expect(rulesSchema.safeParse(next).success, where).toBe(true);
      for (const fault of faults) {
        expect(questionAt(questionsOn(next), fault.field), where).toBeDefined();
        expect(english.format(explain(fault)), where).not.toMatch(/\w\.[a-z]|[{}=]|undefined/);
      }
      if (rules && step === 0) expectToHoldTogether(compile(rules), ++played, { turns: 10 });
      if (rules || random(2) === 0) draft = next;
    }
  }
  expect(played).toBeGreaterThan(3);
});
