import type { Page } from '@playwright/test';

/** Stands between the page and the browser host, to make it slow or to cut it off. */
export async function interceptHost(page: Page) {
  const line = await page.evaluateHandle(() => {
    const send = Reflect.get(WebSocket.prototype, 'send');
    const state = {
      holding: [] as string[],
      held: [] as (() => void)[],
      socket: null as WebSocket | null,
      Real: WebSocket,
    };
    WebSocket.prototype.send = function (text: string) {
      state.socket = this;
      if (state.holding.includes(JSON.parse(text).name))
        state.held.push(() => send.call(this, text));
      else send.call(this, text);
    };
    return state;
  });
  return {
    /** Keeps these calls from the host until `release`. */
    hold: (...names: string[]) =>
      line.evaluate((state, names) => void (state.holding = names), names),
    release: () =>
      line.evaluate((state) => {
        state.holding = [];
        for (const send of state.held.splice(0)) send();
      }),
    /** The page must have made a call since it was intercepted. */
    cut: () =>
      line.evaluate((state) => {
        class Unreachable extends EventTarget {
          constructor() {
            super();
            setTimeout(() => this.dispatchEvent(new Event('close')));
          }
        }
        Object.assign(window, { WebSocket: Unreachable });
        state.socket!.close();
      }),
    mend: () => line.evaluate((state) => void (window.WebSocket = state.Real)),
  };
}
