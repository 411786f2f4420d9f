import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { message } from '#shared/messages/message';
import { OwnScreen } from '../components/dialog';
import { SCREENS } from '../screens/registry';
import { showNotice } from '../state/notices';
import { closeScreen, openScreens, type OpenScreen, type ScreenName } from '../state/screens';
import { useTableFocusAfter } from './use-table-focus';

const loaded = signal<Partial<Record<ScreenName, ComponentType>>>({});

/** Tells whether it could be loaded. */
export async function loadScreen(name: ScreenName): Promise<boolean> {
  try {
    // `openScreen` has already matched the props to the screen.
    const component = (await SCREENS[name]()) as ComponentType;
    loaded.value = { ...loaded.value, [name]: component };
    return true;
  } catch {
    return false;
  }
}

async function load(name: ScreenName): Promise<void> {
  if (await loadScreen(name)) return;
  closeScreen();
  showNotice({ topic: 'screen', tone: 'warning', text: message('screen-unloaded') });
}

function Screen({ name, props }: OpenScreen) {
  const Component = loaded.value[name];
  useLayoutEffect(() => {
    if (!Component) void load(name);
  }, []);
  return Component ? <Component {...props} /> : null;
}

export function ScreenStack() {
  useTableFocusAfter(openScreens.value.length > 0);
  return (
    <>
      {openScreens.value.map((screen, index, all) => (
        <OwnScreen.Provider
          key={screen.name}
          value={{ name: screen.name, isTop: index === all.length - 1 }}
        >
          <Screen {...screen} />
        </OwnScreen.Provider>
      ))}
    </>
  );
}
