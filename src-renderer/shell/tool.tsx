import { COMMANDS, type CommandName } from '#shared/bridge/commands';
import { CommandButton } from '../commands/command-button';
import { keyCaps, shortcutsOf } from '../commands/shortcuts';
import { t, worded } from '../text/words';

interface ToolProps {
  name: CommandName;
  /** Shorter than the command's label, and part of it. */
  text?: string;
  /** Whether the text shows beside the icon: always, in a wide window, or never. */
  labelled?: 'always' | 'wide' | 'never';
  pressed?: boolean;
}

/** In a narrow page these leave the toolbar for the More menu. */
export const OVERFLOW: CommandName[] = ['restart', 'daily', 'pause', 'rules', 'settings'];

export function tipFor(name: CommandName): string {
  const [shortcut] = shortcutsOf(name);
  const command = COMMANDS[name].label;
  return shortcut
    ? t('toolbar-tip', { command, keys: keyCaps(shortcut).join('+') })
    : worded(command);
}

/** A command's button in the toolbar. */
export function Tool({ name, text, labelled = 'wide', pressed }: ToolProps) {
  const label = worded(COMMANDS[name].label);
  return (
    <CommandButton
      name={name}
      tone="quiet"
      class={`tool labelled-${labelled} ${OVERFLOW.includes(name) ? 'overflows' : ''}`}
      aria-label={label}
      aria-pressed={pressed}
      data-tip={tipFor(name)}
    >
      <span>{text ?? label}</span>
    </CommandButton>
  );
}
