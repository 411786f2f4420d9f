import { Check, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { COMMANDS, type CommandName } from '#shared/bridge/commands';
import { Button } from '../components/button';
import { CommandButton } from '../commands/command-button';
import { keyCaps, shortcutsOf } from '../commands/shortcuts';
import { table } from '../state/table';
import { t, worded } from '../text/words';

interface MenuProps {
  label: string;
  icon: LucideIcon;
  class?: string;
  /** Groups of `MenuItem`s. */
  children: ComponentChildren;
}

/** A button in the toolbar, with the menu that it opens. */
export function Menu({ label, icon, children, ...rest }: MenuProps) {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const items = () =>
    [...menu.current!.querySelectorAll('button')].filter((item) => item.checkVisibility());
  const close = () => menu.current!.hidePopover();

  /** Whatever is chosen is about the game, so the keys go back to it, and not to the button. */
  function leave() {
    close();
    table.peek()?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    const all = items();
    const at = all.findIndex((item) => item === event.target);
    const target = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (target !== undefined) all.at(target % all.length)?.focus();
    else if (!['Enter', ' ', 'Shift'].includes(event.key)) close();
  }

  return (
    <>
      <Button
        tone="quiet"
        class="tool labelled-never"
        icon={icon}
        aria-label={label}
        aria-haspopup="menu"
        data-tip={label}
        popovertarget={id}
      />
      <div
        ref={menu}
        id={id}
        class={`menu floating ${rest.class ?? ''}`}
        popover="auto"
        role="menu"
        tabIndex={0}
        aria-label={label}
        onKeyDown={onKeyDown}
        onClickCapture={leave}
      >
        {children}
      </div>
    </>
  );
}

interface MenuItemProps {
  name: CommandName;
  /** It takes the focus when the menu opens. */
  first?: boolean;
  /** For a command that turns something on and off. */
  checked?: boolean;
}

export function MenuItem({ name, first, checked }: MenuItemProps) {
  const [shortcut] = shortcutsOf(name);
  return (
    <CommandButton
      name={name}
      tone="quiet"
      role={checked === undefined ? 'menuitem' : 'menuitemcheckbox'}
      aria-checked={checked}
      tabIndex={-1}
      autofocus={first}
    >
      {worded(COMMANDS[name].label)}
      {checked !== undefined && (
        <span class="menu-state" aria-hidden="true">
          {t('toolbar-menu-state', { isOn: checked })}
        </span>
      )}
      <span class="menu-key" aria-hidden="true">
        {shortcut && keyCaps(shortcut).join('+')}
      </span>
    </CommandButton>
  );
}

interface MenuChoiceProps extends Pick<MenuItemProps, 'first'> {
  checked: boolean;
  onChoose: () => void;
  children: ComponentChildren;
}

/** One of a group, of which one is ticked. */
export const MenuChoice = ({ checked, first, onChoose, children }: MenuChoiceProps) => (
  <Button
    tone="quiet"
    role="menuitemradio"
    icon={Check}
    aria-checked={checked}
    tabIndex={-1}
    autofocus={first}
    onClick={onChoose}
  >
    {children}
  </Button>
);
