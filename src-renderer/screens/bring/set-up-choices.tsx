import { useMemo } from 'preact/hooks';
import type { SetUp } from '#shared/boards/set-up';
import { gameName } from '#shared/games/words';
import { unwrap } from '#shared/result';
import { Segmented } from '../../components/segmented';
import { Select } from '../../components/select';
import { games } from '../../state/games';
import { t, worded, words } from '../../text/words';
import { draftOf, keepDraft, type Draft } from './set-up-state';

const upTo = (least: number, most: number) =>
  most === Infinity ? [] : Array.from({ length: most - least + 1 }, (_, step) => least + step);

/** Which game is being set up, and how far it has come. */
export function SetUpChoices({ draft }: { draft: Draft }) {
  const { game, setUp } = draft;
  const { isMidGame, ruleset } = setUp;
  const change = (changes: Partial<SetUp>) =>
    keepDraft({ ...draft, setUp: { ...setUp, ...changes } });
  const allGames = useMemo(() => {
    const collator = new Intl.Collator(words.value.locale);
    return games.value
      .list()
      .map((each) => ({ value: each.id, label: worded(gameName(each)) }))
      .sort((one, other) => collator.compare(one.label, other.label));
  }, [games.value, words.value]);

  function chooseGame(id: string) {
    const next = draftOf(unwrap(games.value.named(id)), {}, isMidGame);
    // Cards that are placed for Klondike stay where they are for Klondike by threes.
    const shapeOf = ({ ruleset: { piles, pack, capacities } }: SetUp) =>
      JSON.stringify([piles.names, pack, capacities]);
    const { piles, chosen, faceDown } = setUp;
    const stays = shapeOf(next.setUp) === shapeOf(setUp) && { piles, chosen };
    const hidden = stays && next.setUp.ruleset.traits.dealsFaceDown && { faceDown };
    keepDraft({ ...next, setUp: { ...next.setUp, ...stays, ...hidden } });
  }

  const passes = isMidGame ? upTo(1, ruleset.passes) : [];
  const redeals = isMidGame ? upTo(0, ruleset.redeals) : [];
  return (
    <div class="bring-row">
      <Select label={t('set-up-game')} choices={allGames} value={game.id} onChange={chooseGame} />
      <Segmented
        label={t('set-up-stage')}
        choices={[
          { value: false, label: t('set-up-opening') },
          { value: true, label: t('set-up-mid-game') },
        ]}
        value={isMidGame}
        onChange={(value) => change({ isMidGame: value })}
      />
      {passes.length > 1 && (
        <Select
          label={t('set-up-pass-label')}
          choices={passes.map((number) => ({ value: number, label: t('set-up-pass', { number }) }))}
          value={setUp.pass}
          onChange={(pass) => change({ pass })}
        />
      )}
      {redeals.length > 1 && (
        <Select
          label={t('set-up-redeals-label')}
          choices={redeals.map((count) => ({
            value: count,
            label: t('set-up-redeals', { count }),
          }))}
          value={setUp.redeals}
          onChange={(count) => change({ redeals: count })}
        />
      )}
    </div>
  );
}
