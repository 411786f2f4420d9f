import './settings.css';
import { Eye, Lightbulb, Palette, Spade, Volume2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../components/dialog';
import { Tabs } from '../../components/tabs';
import { t } from '../../text/words';
import { DisplaySection } from './display-section';
import { LooksSection } from './looks-section';
import { MotionSection } from './motion-section';
import { PlaySection } from './play-section';
import { SolverSection } from './solver-section';

const SECTIONS = [
  { id: 'play', icon: Spade, Panel: PlaySection },
  { id: 'solver', icon: Lightbulb, Panel: SolverSection },
  { id: 'looks', icon: Palette, Panel: LooksSection },
  { id: 'motion', icon: Volume2, Panel: MotionSection },
  { id: 'display', icon: Eye, Panel: DisplaySection },
] as const;

/** There is nothing to confirm: each change takes effect, and is saved, as it is made. */
export function SettingsScreen() {
  const tabs = SECTIONS.map((each) => ({ ...each, label: t(`settings-${each.id}`) }));
  const [section, setSection] = useState(tabs[0]);
  return (
    <Dialog title={t('settings-title')} size="large" class="settings" bare>
      <Tabs
        vertical
        label={t('settings-title')}
        tabs={tabs}
        selected={section}
        onSelect={setSection}
      >
        <section.Panel />
      </Tabs>
    </Dialog>
  );
}
