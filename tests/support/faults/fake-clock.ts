import { vi } from 'vitest';

export function useFakeClock(): void {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
  });
}

/** Lets the fake clock run until the promise settles. */
export async function pumped(promise) {
  let isDone = false;
  const done = promise.finally(() => (isDone = true));
  for (;;) {
    await new Promise(setImmediate);
    if (isDone) return done;
    vi.advanceTimersByTime(100);
  }
}
