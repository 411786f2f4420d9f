import type { ComponentProps } from 'preact';
import { COMMANDS, type CommandName } from '#shared/bridge/commands';
import { Button } from '../components/button';
import { ACTIONS, isEnabled, runCommand } from './actions';
import { worded } from '../text/words';

type CommandButtonProps = Omit<ComponentProps<typeof Button>, 'name'> & { name: CommandName };

export function CommandButton({ name, children, ...rest }: CommandButtonProps) {
  return (
    <Button
      icon={ACTIONS[name].icon}
      data-command={name}
      aria-disabled={!isEnabled(name)}
      onClick={() => runCommand(name)}
      {...rest}
    >
      {children ?? worded(COMMANDS[name].label)}
    </Button>
  );
}
