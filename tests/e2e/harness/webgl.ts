import { expect, type Browser, type Page } from '@playwright/test';
import { runInBrowser, type Run, type Start } from '../../../build/driver/hosts';

/** Hides that Chromium's WebGL runs in software here, which the table would otherwise decline. */
const PASS_FOR_A_GPU = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    const value = getParameter.call(this, name);
    return typeof value === 'string' ? value.replace(/swiftshader/gi, 'GPU') : value;
  };
}`;

/** What the page's last table is drawn with, or that its context is lost. */
export const rendererOf = (page: Page): Promise<string> =>
  page
    .locator('.table-surface > canvas:first-child')
    .last()
    .evaluate((canvas: HTMLCanvasElement) => {
      const gl = canvas.getContext('webgl2');
      return gl ? (gl.isContextLost() ? 'lost' : 'webgl') : 'canvas';
    });

/** Fails rather than let a test pass on the plain canvas. */
export async function runOnWebGl(browser: Browser, start: Start): Promise<Run> {
  const run = await runInBrowser(browser, {
    ...start,
    async prepare(page) {
      await page.addInitScript(PASS_FOR_A_GPU);
      await start.prepare(page);
    },
  });
  expect.soft(await rendererOf(run.page)).toBe('webgl');
  return run;
}

/** Crashes the browser's GPU process, and waits until every canvas on the page has lost its picture. */
export async function resetGpu(page: Page): Promise<void> {
  const waiting = await page.evaluateHandle(() => {
    const canvases = new Set(document.querySelectorAll('canvas'));
    for (const canvas of canvases) {
      // One that has never been painted has nothing to lose.
      if (canvas.width === 1) canvases.delete(canvas);
      for (const type of ['contextlost', 'webglcontextlost'])
        canvas.addEventListener(type, () => canvases.delete(canvas));
    }
    return canvases;
  });
  const devTools = await page.context().browser()!.newBrowserCDPSession();
  await devTools.send('Browser.crashGpuProcess');
  await expect
    .poll(() => waiting.evaluate((left) => [...left].filter((canvas) => canvas.isConnected).length))
    .toBe(0);
}
