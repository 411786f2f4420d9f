/**
 * Calls `changed` when the element's size changes, or the pixel density does, as on another
 * monitor. Returns a function that stops watching.
 */
export function watchViewport(element: HTMLElement, changed: () => void): () => void {
  const measure = () => [element.clientWidth, element.clientHeight, devicePixelRatio].join();
  const stopped = new AbortController();
  let last = measure();

  function check(): void {
    if (measure() === last) return;
    last = measure();
    changed();
  }

  function watchDensity(): void {
    const listener = () => {
      check();
      watchDensity();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', listener, { once: true, signal: stopped.signal });
  }

  const observer = new ResizeObserver(check);
  observer.observe(element);
  watchDensity();
  return () => {
    observer.disconnect();
    stopped.abort();
  };
}
