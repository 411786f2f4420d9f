import { COMMANDS, type CommandName } from '#shared/bridge/commands';
import { CommandButton } from '../commands/command-button';
import { keyCaps, shortcutsOf } from '../commands/shortcuts';
import { worded } from '../text/words';

interface ToolProps {
  name: CommandName;
  /** Shorter than the command's label, and part of it. */
  text?: string;
  /** Whether the text shows beside the icon: always, in a wide window, or never. */
  labelled?: 'always' | 'wide' | 'never';
  pressed?: boolean;
}

export function tipFor(name: CommandName): string {
  const [shortcut] = shortcutsOf(name);
  return worded(COMMANDS[name].label) + (shortcut ? `  ·  ${keyCaps(shortcut).join('+')}` : '');
}

/** A command's button in the toolbar. */
export function Tool({ name, text, labelled = 'wide', pressed }: ToolProps) {
  const label = worded(COMMANDS[name].label);
  return (
    <CommandButton
      name={name}
      tone="quiet"
      class={`tool labelled-${labelled}`}
      aria-label={label}
      aria-pressed={pressed}
      data-tip={tipFor(name)}
    >
      <span>{text ?? label}</span>
    </CommandButton>
  );
}
