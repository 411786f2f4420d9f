import type { Page } from '@playwright/test';

/** Runs in the page before its own code, and reports each text the first time that it appears. */
function watchText(): void {
  const ATTRIBUTES = [
    ...['label', 'description', 'roledescription', 'valuetext'].map((name) => `aria-${name}`),
    'title',
    'placeholder',
    'alt',
    'data-tip',
  ];
  const seen = new Set<string>();
  Object.assign(window, { shownText: seen });
  const note = (text: string | null) => text && seen.add(text);

  function read(node: Node): void {
    if (node instanceof Text) note(node.data);
    if (!(node instanceof Element) || node.matches('script, style')) return;
    for (const name of ATTRIBUTES) note(node.getAttribute(name));
    node.childNodes.forEach(read);
  }

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes, attributeName } of changes) {
      if (type === 'attributes') note((target as Element).getAttribute(attributeName!));
      else if (type === 'characterData') read(target);
      else addedNodes.forEach(read);
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ATTRIBUTES,
  });

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const method of ['fillText', 'strokeText'] as const) {
      const draw = prototype[method];
      prototype[method] = function (...args) {
        note(args[0]);
        draw.apply(this, args);
      };
    }
  }
}

/** To be called before the page loads. */
export const recordText = (page: Page) => page.addInitScript(watchText);

/** Every text that the page has shown, spoken or drawn, however briefly. */
export const recordedText = (page: Page): Promise<string[]> =>
  page.evaluate(() => [...(window as unknown as { shownText: Set<string> }).shownText]);
