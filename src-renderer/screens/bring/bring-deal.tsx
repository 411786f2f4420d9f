import './bring.css';
import { ClipboardPaste, MousePointerClick } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { gameName } from '#shared/games/words';
import { bridge } from '../../bridge/client';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Tabs } from '../../components/tabs';
import { games } from '../../state/games';
import { closeScreen, type ScreenProps } from '../../state/screens';
import { useAnswer } from '../../state/use-answer';
import { t } from '../../text/words';
import { bringDeal, goToTable } from './bring';
import { PastePane } from './paste-pane';
import { SetUpPane } from './set-up-pane';
import { currentDraft, dealOfDraft } from './set-up-state';
import { usePastedBoard } from './use-pasted-board';

export function BringDealScreen({ arrival }: ScreenProps['bringDeal']) {
  const tabs = [
    { id: 'paste', label: t('bring-tab-paste'), icon: ClipboardPaste },
    { id: 'set-up', label: t('bring-tab-set-up'), icon: MousePointerClick },
  ];
  const [isPasting, setPasting] = useState(true);
  useLayoutEffect(() => setPasting(true), [arrival]);
  const board = usePastedBoard(arrival);
  const draft = currentDraft();
  const setUp = dealOfDraft(draft);
  const held = games.value.find(useAnswer(() => bridge.call('broughtGame'), []) ?? '');

  const pasted = board.isStale ? undefined : board.deal;
  const deal = isPasting ? pasted : setUp.ok ? setUp.value : undefined;
  const play = () => deal && bringDeal(deal);
  const footer = (
    <>
      {held && (
        <Button class="bring-resume" onClick={() => goToTable(bridge.call('resumeBrought'))}>
          {t('bring-resume', { game: gameName(held) })}
        </Button>
      )}
      <Button onClick={closeScreen}>{t('button-cancel')}</Button>
      <Button tone="primary" aria-disabled={!deal} onClick={play}>
        {t('bring-play')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('bring-title')}
      size="large"
      class="bring-deal"
      bare
      footer={footer}
      onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && play()}
    >
      <Tabs
        label={t('bring-title')}
        tabs={tabs}
        selected={tabs[isPasting ? 0 : 1]}
        onSelect={({ id }) => setPasting(id === 'paste')}
      >
        {isPasting ? (
          <PastePane board={board} />
        ) : (
          <SetUpPane draft={draft} fault={setUp.ok ? undefined : setUp.error} />
        )}
      </Tabs>
    </Dialog>
  );
}
