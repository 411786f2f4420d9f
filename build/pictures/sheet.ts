import type { Page } from '@playwright/test';

const SHEET_WIDTH = 2000;

/** Lays named JPEG pictures out in a grid on `page`, and saves that as one picture. */
export async function saveSheet(
  page: Page,
  pictures: [string, Buffer][],
  across: number,
  path: string,
) {
  const cells = pictures.map(
    ([name, picture]) =>
      `<div>${name}<img width="100%" src="data:image/jpeg;base64,${picture.toString('base64')}"></div>`,
  );
  const style = `margin:0;font:15px sans-serif;display:grid;gap:4px;grid-template-columns:repeat(${across},1fr)`;
  await page.setViewportSize({ width: SHEET_WIDTH, height: 100 });
  await page.setContent(`<body style="${style}">${cells.join('')}</body>`);
  await page.screenshot({ path, fullPage: true });
  console.log(path);
}
