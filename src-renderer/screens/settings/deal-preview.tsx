import { PartyPopper, Play } from 'lucide-preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TableUpdate } from '#shared/bridge/table';
import { planGame } from '#shared/layout/game-plan';
import { openingView } from '#shared/play/opening-view';
import { Button } from '../../components/button';
import { settings } from '../../state/settings';
import { currentGame, view } from '../../state/table';
import { tableGameOf } from '../../state/table-game';
import { celebrationFor } from '../../table/celebration/celebration';
import { mountTable } from '../../table/table';
import type { Table } from '../../table/table-api';
import { t } from '../../text/words';

/** A small table of its own, which acts out each choice of speed, sound or celebration. */
export function DealPreview() {
  const container = useRef<HTMLDivElement>(null);
  const [table, setTable] = useState<Table>();
  const { animationSpeed, celebration, sound, volume } = settings.value;

  function show(on: Table | undefined, cause: TableUpdate['cause']) {
    const opening = openingView(currentGame.peek().rules, 1);
    on?.configure(settings.peek());
    on?.show(
      {
        cause,
        steps: [],
        view: { ...view.peek(), ...opening, houseRules: {}, status: 'playing' },
      },
      tableGameOf(currentGame.peek(), planGame(currentGame.peek().rules)),
    );
  }

  function celebrate() {
    show(table, 'resume');
    if (celebrationFor(settings.peek())) table?.celebrate();
  }

  useLayoutEffect(() => {
    const mounting = mountTable(container.current!, settings.peek()).then((mounted) => {
      show(mounted, 'resume');
      setTable(mounted);
      return mounted;
    });
    return () => void mounting.then((mounted) => mounted.destroy());
  }, []);
  useEffect(() => show(table, 'deal'), [animationSpeed, sound, volume]);
  useEffect(celebrate, [celebration]);

  return (
    <div class="deal-preview">
      <div ref={container} class="picture" inert />
      {celebrationFor(settings.value) && (
        <Button icon={PartyPopper} onClick={celebrate}>
          {t('settings-try-win')}
        </Button>
      )}
      <Button icon={Play} onClick={() => show(table, 'deal')}>
        {t('settings-try')}
      </Button>
    </div>
  );
}
