import { ChevronDown } from 'lucide-preact';
import { useId } from 'preact/hooks';
import type { ComponentChildren } from 'preact';
import type { Settings } from '#shared/bridge/settings';
import { siblingsOf } from '#shared/games/siblings';
import { chooseDifficulty } from '../assist/choose-difficulty';
import { playGame } from '../screens/play-game';
import { settings } from '../state/settings';
import { currentGame } from '../state/table';
import { dealChoiceLabels } from '../text/deal-choices';
import { t, worded } from '../text/words';
import { Menu, MenuChoice, MenuItem } from './menu';
import { Tool } from './tool';

function Group({ label, children }: { label: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id}>
      <p id={id} class="eyebrow" aria-hidden="true">
        {label}
      </p>
      {children}
    </div>
  );
}

/** New, and beside it what to deal: the game's variants, and how hard. */
export function NewTools() {
  const game = currentGame.value.id;
  const siblings = siblingsOf(game);
  const choices = Object.entries(dealChoiceLabels()) as [Settings['deals'], string][];
  const { deals } = settings.value;
  return (
    <div class="split-tool">
      <Tool name="newDeal" text={t('toolbar-new')} labelled="always" />
      <Menu label={t('new-menu')} icon={ChevronDown}>
        {siblings.length > 0 && (
          <Group label={t('new-menu-variant')}>
            {siblings.map((each) => (
              <MenuChoice
                key={each.id}
                checked={each.id === game}
                first={each.id === game}
                onChoose={() => playGame(each)}
              >
                {worded(each.label)}
              </MenuChoice>
            ))}
          </Group>
        )}
        <Group label={t('new-menu-difficulty')}>
          {choices.map(([wish, label]) => (
            <MenuChoice
              key={wish}
              checked={wish === deals}
              first={wish === deals && siblings.length === 0}
              onChoose={() => void chooseDifficulty(wish)}
            >
              {label}
            </MenuChoice>
          ))}
        </Group>
        <div role="group">
          <MenuItem name="chooseDeal" />
        </div>
      </Menu>
    </div>
  );
}
