import type { Handlers } from '#shared/bridge/contract';
import type { lessonCalls } from '#shared/bridge/lessons';
import type { Career } from '#shared/collection/career';
import { succeed } from '#shared/result';
import type { Core } from '../core';
import type { RunningTotal } from './running-total';

/** Whoever has lost a game this often knows its rules. */
const GAMES_TO_KNOW = 3;

export const lessonHandlers = (
  { library, host }: Core,
  career: RunningTotal<Career>,
): Handlers<keyof typeof lessonCalls> => ({
  experience({ game }) {
    const { games } = career.get();
    const { offered, learnt } = library.shelves;
    const played = [...games].flatMap(([id, { played: count, wins, lesserWin }]) =>
      wins.length > 0 || lesserWin || count >= GAMES_TO_KNOW ? id : [],
    );
    // The game that Baize first opens with is the one that everybody has come for.
    const isFirstScreen = games.size === 0 && game === host.games.list()[0].id;
    return succeed({
      isNew: !isFirstScreen && !games.has(game) && !offered.includes(game),
      known: [...new Set([...played, ...learnt])],
    });
  },
  noteLesson({ game: name, isFinished }) {
    const game = host.games.named(name);
    if (!game.ok) return game;
    const { id } = game.value;
    library.addLessons({ offered: [id], learnt: isFinished ? [id] : [] });
    return succeed(null);
  },
});
