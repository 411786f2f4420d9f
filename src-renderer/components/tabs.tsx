import './tabs.css';
import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { formatNumber } from '../text/format';

export interface Tab {
  id: string;
  label: string;
  icon?: LucideIcon;
  count?: number;
  /** Shown in place of the count. */
  aside?: ComponentChildren;
  /** Starts a new group under this heading. */
  heading?: string;
}

interface TabsProps<Item extends Tab> {
  label: string;
  tabs: readonly Item[];
  selected: Item;
  onSelect: (tab: Item) => void;
  /** Down the side rather than along the top. */
  vertical?: boolean;
  /** The selected tab's panel. */
  children: ComponentChildren;
}

/** Fills a `bare` dialog. */
export function Tabs<Item extends Tab>(props: TabsProps<Item>) {
  const { label, tabs, selected, onSelect, vertical } = props;
  const id = useId();
  const current = tabs.findIndex((tab) => tab.id === selected.id);

  function onKeyDown(event: KeyboardEvent) {
    const [before, after] = [current + tabs.length - 1, current + 1];
    const targets: Record<string, number | undefined> = {
      ArrowLeft: before,
      ArrowRight: after,
      // In a narrow page these too lie along the top, so they answer to both pairs.
      ...(vertical && { ArrowUp: before, ArrowDown: after }),
      Home: 0,
      End: tabs.length - 1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    onSelect(tabs[target % tabs.length]);
    document.getElementById(`${id}-${target % tabs.length}`)?.focus();
  }

  return (
    <div class={vertical ? 'tabs vertical' : 'tabs horizontal'}>
      <div
        role="tablist"
        aria-label={label}
        aria-orientation={vertical ? 'vertical' : 'horizontal'}
        onKeyDown={onKeyDown}
      >
        {tabs.map((tab, index) => [
          tab.heading && (
            <div key={tab.heading} class="eyebrow" aria-hidden="true">
              {tab.heading}
            </div>
          ),
          <button
            key={tab.id}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === current}
            tabIndex={index === current ? 0 : -1}
            onClick={() => onSelect(tab)}
          >
            {tab.icon && <tab.icon size={16} />}
            {tab.label}
            {Boolean(tab.count) && (
              <span class="tab-count">{tab.aside ?? formatNumber(tab.count ?? 0)}</span>
            )}
          </button>,
        ])}
      </div>
      <div key={selected.id} role="tabpanel" aria-labelledby={`${id}-${current}`} tabIndex={0}>
        {props.children}
      </div>
    </div>
  );
}
