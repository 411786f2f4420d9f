import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { message } from '#shared/messages/message';
import { showNotice } from '../state/notices';

/** A part of the page that is loaded when it is first rendered, so that it costs the start nothing. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  const loaded = signal<ComponentType | undefined>(undefined);
  let loading: Promise<unknown> | undefined;
  return () => {
    loading ??= load().then(
      (component) => (loaded.value = component),
      () => showNotice({ topic: 'screen', tone: 'warning', text: message('screen-unloaded') }),
    );
    const Component = loaded.value;
    return Component ? <Component /> : null;
  };
}
