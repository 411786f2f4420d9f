import { useLayoutEffect, useState } from 'preact/hooks';
import { bridge } from '../bridge/client';
import { formatTime } from '../text/format';
import { view } from '../state/table';

/** Counts on from the latest view, waking once a second and only while the clock runs. */
export function useElapsedMs(): number {
  const current = view.value;
  const [shownMs, setShownMs] = useState(current.elapsedMs);
  useLayoutEffect(() => {
    const startedAt = performance.now() - current.elapsedMs;
    let timer: ReturnType<typeof setTimeout>;
    const tick = (ms: number) => {
      // The host stops its own clock when it loses the page.
      if (!bridge.isInTouch()) return;
      setShownMs(ms);
      if (!current.clockRunning) return;
      timer = setTimeout(() => tick(performance.now() - startedAt), Math.ceil(1000 - (ms % 1000)));
    };
    tick(current.elapsedMs);
    return () => clearTimeout(timer);
  }, [current]);
  return shownMs;
}

export const Clock = () => <>{formatTime(useElapsedMs())}</>;
