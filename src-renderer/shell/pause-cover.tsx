import './panels.css';
import { Play } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { feltOf } from '../deck/contrast';
import { settings } from '../state/settings';
import { view } from '../state/table';
import { runCommand } from '../commands/actions';
import { CommandButton } from '../commands/command-button';
import { t } from '../text/words';
import { useTableFocusAfter } from './use-table-focus';

/** Hides the cards, so that a stopped clock buys no time to think. */
export function PauseCover() {
  const { paused } = view.value;
  const cover = useRef<HTMLElement>(null);
  useLayoutEffect(() => cover.current?.querySelector('button')?.focus(), [paused]);
  useTableFocusAfter(paused);
  if (!paused) return null;
  const { center, edge } = feltOf(settings.value.felt);
  return (
    <section
      ref={cover}
      class="pause-cover"
      aria-labelledby="paused"
      style={{ background: `radial-gradient(${center}, ${edge})` }}
      tabIndex={-1}
      onKeyDown={(event) => event.key === 'Escape' && runCommand('pause')}
    >
      <div class="floating">
        <h2 id="paused">{t('pause-title')}</h2>
        <p class="soft">{t('pause-note')}</p>
        <CommandButton name="pause" tone="primary" icon={Play}>
          {t('pause-resume')}
        </CommandButton>
      </div>
    </section>
  );
}
