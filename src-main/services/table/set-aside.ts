import { createHash } from 'node:crypto';
import type { Handlers } from '#shared/bridge/contract';
import type { SetAsideGame } from '#shared/bridge/table';
import { message } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';
import type { Core } from '../core';
import { isWorthKeeping, ownHouseRulesOf } from './attempt';
import { helpOfBoth } from './help-taken';
import { movesOf, saveAttempt, type SavedAttempt } from './saved-attempt';
import { slotNameOf, type Slot } from './slot';

/** Two copies of a game share its id, so their moves tell them apart. */
function keyOf(saved: SavedAttempt): string {
  const digest = createHash('sha256')
    .update([saved.id, ...saved.turns].join())
    .digest('hex');
  return `${slotNameOf(saved)}/${digest.slice(0, 16)}`;
}

function summaryOf(saved: SavedAttempt): SetAsideGame {
  const { game, houseRules, deal, daily, extra, cursor, elapsedMs } = saved;
  const moveCount = movesOf(saved, cursor).length;
  const tier = extra && { tier: extra.tier };
  return { key: keyOf(saved), game, houseRules, deal, daily, ...tier, moveCount, elapsedMs };
}

type SetAsideCall = 'setAsideGames' | 'takeUpGame' | 'discardGame';

/** The way to the games that an import has kept beside the player's own. */
export function setAsideCalls({ table, saves }: Core): Handlers<SetAsideCall> {
  const list = () => table.slots().flatMap(({ setAside }) => setAside.map(summaryOf));

  /** `act` is given that game, and its slot without it. */
  function takeOut<Answer>(
    key: string,
    act: (saved: SavedAttempt, slot: Slot) => Answer,
  ): Result<Answer> {
    const slot = table.slotNamed(key.split('/')[0]);
    const saved = slot?.setAside.find((each) => keyOf(each) === key);
    if (!slot || !saved) return fail(message('set-aside-game-gone'));
    return succeed(
      act(saved, { ...slot, setAside: slot.setAside.filter((each) => each !== saved) }),
    );
  }

  return {
    setAsideGames: () => succeed(list()),
    takeUpGame: ({ key }) =>
      takeOut(key, (saved, { name, current, previous, setAside }) => {
        const displaced = [current, ...(previous ? [previous] : [])].filter(isWorthKeeping);
        // It, or another copy of it, may be on record as given up. As after an undo, the recorder
        // withdraws that.
        const taken = {
          ...saved,
          // Help taken in one copy of a game is not forgotten in the other.
          ...(saved.id === current.id && helpOfBoth(saved, saveAttempt(current))),
          ownHouseRules: ownHouseRulesOf(current),
          recorded: true as const,
        };
        return table.lay(
          {
            name,
            current: saves.restore(taken),
            setAside: [...setAside, ...displaced.map(saveAttempt)],
          },
          'resume',
        );
      }),
    discardGame: ({ key }) =>
      takeOut(key, (_, slot) => {
        table.store(slot);
        return list();
      }),
  };
}
