// What holds after every step. `act` is what the player meant by the step, as its command says:
//   moves    they make a move on the table, or ask for one to be made
//   mayWin   cards may move at their wish, as with redo or their choice of auto-move
//   givesUp  the slot in which they take another deal
//   takesUp  they go back to a game that they had given up
//   discards they throw away a game that was set aside
//   undoes   they take back turns
//   hint     they ask for a hint
//   hinted   their move is the one that a hint has just given
//   backup   the content of the backup that they import
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { isOwnId } from '#shared/games/own/own-game';
import { dealOf, placed } from './machine';

const beginsWith = (moves, start) => start.every((move, index) => move === moves[index]);

const holds = ({ attempts }, id, moves) =>
  attempts.some((held) => held.id === id && (held.wonAt !== null || beginsWith(held.moves, moves)));

const shelved = ({ ownGames }) =>
  ownGames.filter(({ state }) => state === 'shelved').map(({ id }) => id);

const unfinishedIn = ({ gamesInProgress = [], setAside = [] } = {}) =>
  [...gamesInProgress, ...setAside].map((saved) => placed(saved));

/** On the table, under Redo, behind a New, set aside or in another game. */
function noMoveIsLost({ before, after, act, played }) {
  const open = before.attempts.filter(({ id, wonAt }) => played.has(id) && wonAt === null);
  const lost = open.filter((attempt) => {
    const { id, moves, standing, place, slot } = attempt;
    if (act.moves && attempt === before.onTable) return !holds(after, id, standing);
    if (act.moves && place === 'previous' && slot === before.onTable.slot) return false;
    return !holds(after, id, moves);
  });
  const discarded = act.discards && lost.length === 1 && lost[0].place === 'set aside';
  assert(lost.length === 0 || discarded, 'Moves were lost.');
}

function noMoveIsMadeUnasked({ before, after, act }) {
  if (act.moves || act.mayWin) return;
  const known = { attempts: [...before.attempts, ...unfinishedIn(act.backup)] };
  for (const { id, moves } of after.attempts) {
    assert(moves.length === 0 || holds(known, id, moves), 'A move was made unasked.');
  }
}

function resultsAreThePlayers({ before, after, act, played }) {
  const has = (results, { id, won }) => results.some((each) => each.id === id && each.won === won);
  for (const result of after.results.filter((each) => !has(before.results, each))) {
    const attempt = before.attempts.find(
      ({ id, place }) => id === result.id && place === 'current',
    );
    const isOwn = result.won
      ? (act.moves || act.mayWin) && result.id === before.view.attempt
      : played.has(result.id) && attempt !== undefined && attempt.slot === act.givesUp;
    assert(isOwn || has(act.backup?.results ?? [], result), 'A result was recorded unasked.');
  }
  for (const { id, won } of before.results) {
    const stands = after.results.some((each) => each.id === id && (each.won || !won));
    assert(stands || (act.takesUp && !won && id === after.view.attempt), 'A result was lost.');
  }
  for (const { id, place, wonAt, daily, extra } of after.attempts) {
    if (extra) {
      assert(!after.results.some((each) => each.id === id), 'A goal was counted as a game.');
      const isMarked = after.daily[daily]?.[extra.tier]?.win;
      assert(wonAt === null || isMarked, 'A goal that was met is not in the calendar.');
      continue;
    }
    if (place !== 'current') continue;
    const isLost = has(after.results, { id, won: false });
    assert(!isLost, 'A game in play is counted as lost.');
    assert(wonAt === null || has(after.results, { id, won: true }), 'A win was not recorded.');
  }
}

function marksHaveConsent({ before, after, act, machine }) {
  const known = [...before.attempts, ...unfinishedIn(act.backup)];
  for (const attempt of after.attempts.filter(({ assisted }) => assisted)) {
    if (known.some(({ id, assisted }) => id === attempt.id && assisted)) continue;
    assert(machine.consented.has(dealOf(attempt)), 'A game was marked assisted without consent.');
  }
  const { view } = after;
  if (!known.some(({ id }) => id === view.attempt) && machine.marked.has(dealOf(view))) {
    assert(view.assisted, 'A deal lost its mark.');
  }
}

function anImportOnlyAdds({ before, after, act, reply }) {
  const { backup } = act;
  if (!backup) return;
  const keeps = (now, ...earlier) => earlier.flat().every((each) => now.includes(each));
  assert(keeps(after.favourites, before.favourites, backup.favourites), 'A favourite is missing.');
  const covers = (now, then) =>
    !then || (now && (now.tried || !then.tried) && (now.win || !then.win));
  for (const [date, then] of [before.daily, backup.daily].flatMap(Object.entries)) {
    const day = after.daily[date];
    const isWhole =
      covers(day, then) && covers(day.quick, then.quick) && covers(day.hard, then.hard);
    assert(isWhole, 'A daily challenge is missing.');
  }
  const isKept = (state, { id }) =>
    [...state.results, ...state.attempts].some((is) => is.id === id);
  assert(
    backup.results.every((game) => isKept(after, game)),
    'A result is missing.',
  );
  for (const { id, moves, standing } of unfinishedIn(backup)) {
    const record = after.results.find((each) => each.id === id);
    const isOver = record && (record.won || record.moveCount >= standing.length);
    assert(isOver || holds(after, id, moves), "A backup's moves are missing.");
  }
  assert(after.view.paused === before.view.paused, 'An import ended a pause.');

  const news = (now, then) =>
    now.filter((each) => !then.some((old) => isDeepStrictEqual(old, each)));
  // A brought deal comes even with no moves.
  const arriving = new Set(unfinishedIn(backup).map(({ id }) => id));
  const lines = ({ attempts }, wanted) =>
    attempts.flatMap(({ id, moves, place }) =>
      place === wanted && (moves.length > 0 || arriving.has(id)) ? [{ id, moves }] : [],
    );
  const newsOf = (part) => news(Object.entries(after[part]), Object.entries(before[part])).length;
  assert.deepEqual(
    reply.value,
    {
      results: news(after.results, before.results).length,
      dailies: newsOf('daily'),
      favourites: news(after.favourites, before.favourites).length,
      ownGames: news(shelved(after), shelved(before)).length,
      settings: newsOf('settings'),
      gamesInProgress: news(lines(after, 'current'), lines(before, 'current')).length,
      gamesPassedOver: news(lines(after, 'set aside'), lines(before, 'set aside')).length,
    },
    'An import did not say what it did.',
  );
}

/** Counts only rise, and only at the player's wish or from a backup's copy of the same attempt. */
function helpIsCounted({ before, after, act, reply }) {
  const copies = [...before.attempts, ...unfinishedIn(act.backup)];
  for (const now of after.attempts) {
    const known = copies.filter(({ id }) => id === now.id);
    for (const count of ['hints', 'undos', 'forfeit']) {
      const counts = known.length > 0 ? known.map((copy) => copy[count]) : [0];
      const isHelped = act.hint || (act.moves && before.onTable?.reviewed);
      const mayRise = now === after.onTable && (count === 'hints' ? isHelped : act.undoes);
      assert(now[count] >= Math.min(...counts), `The count of ${count} fell.`);
      assert(mayRise || now[count] <= Math.max(...counts), `The count of ${count} rose unasked.`);
    }
    const lengths = (turns) => turns.map(({ length }) => length);
    const turns = now.turns.map((turn) => turn.split(' '));
    assert.deepEqual(lengths(now.origins), lengths(turns), 'A move has no origin.');
    // A hint after the first win is not counted.
    const mayBeHinted = now.hints > 0 || now.wonAt !== null;
    assert(mayBeHinted || !now.origins.join().includes('h'), 'A move is hinted with no hint.');
  }
  const [was, is] = [before.onTable, after.onTable];
  if (!was || was.id !== is?.id || was.wonAt !== null) return;
  assert(is.hints >= was.hints && is.undos >= was.undos, 'The game on the table lost a count.');
  if (act.undoes)
    assert.equal(is.undos - was.undos, was.cursor - is.cursor, 'An undo went uncounted.');
  if (act.hint && reply.value.kind === 'move') assert(is.hints > 0, 'A hint went uncounted.');
  if (act.hinted) assert.match(is.origins[is.cursor - 1], /^h/, 'A hinted move passed as own.');
}

function aWinIsRecordedAsShown({ before, after: { view, results } }) {
  const record = results.find(({ id, won }) => won && id === view.attempt);
  if (!record || view.status !== 'won' || before.results.some(({ id }) => id === record.id)) return;
  for (const field of ['score', 'scoreKind', 'hints', 'undos']) {
    assert.equal(record[field], view[field], `A win was recorded with another ${field}.`);
  }
}

/** Whatever is edited, deleted or imported, a game that has been played keeps its rules. */
function ownRulesStay({ before, after }) {
  const rulesOf = ({ ownGames }, wanted) => ownGames.find(({ id }) => id === wanted)?.rules;
  for (const { id, rules } of before.ownGames) {
    assert.deepEqual(rulesOf(after, id), rules, "An own game's rules were lost.");
  }
  for (const { game } of after.attempts.filter((attempt) => isOwnId(attempt.game))) {
    assert(rulesOf(after, game), 'A saved game has no rules.');
  }
}

export const INVARIANTS = [
  ownRulesStay,
  helpIsCounted,
  aWinIsRecordedAsShown,
  noMoveIsLost,
  noMoveIsMadeUnasked,
  resultsAreThePlayers,
  marksHaveConsent,
  anImportOnlyAdds,
];
