import type { Page } from '@playwright/test';

/** Runs in the page. It measures each piece of text, and each control, against what holds it. */
function findMisfits(): string[] {
  const [SLACK, SHORTEST_NAME] = [2, 64];
  const top = [...document.querySelectorAll('dialog[open], :popover-open')].at(-1) ?? document.body;
  const found = new Set<string>();
  const placed: { box: DOMRect; text: string; holder: Element; layer: Element | null }[] = [];
  const UNSEEN = '.visually-hidden, .table-speech, .table-surface, option, svg';
  const LAYERS =
    '.floating, .remark, .pause-cover, .stage-foot, .tile-badges, thead, .dialog-body, [role="tabpanel"]';
  /** Only these may scroll sideways, and only in a page that the Size setting has made narrow. */
  const MAY_SCROLL = '[role="tablist"], :has(table)';
  const isCramped = document.getElementById('app')!.clientWidth < 800;

  /** Why the box can't be read whole, even by scrolling. */
  function cutOf(box: DOMRect, holder: Element): string | undefined {
    const free = { x: false, y: false };
    for (let outer: Element | null = holder; outer; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (style.display === 'contents') continue;
      const room = outer.getBoundingClientRect();
      const isWider = box.right > room.right + SLACK || box.left < room.left - SLACK;
      const isTaller =
        box.bottom - box.height / 4 > room.bottom || box.top + box.height / 4 < room.top;
      const clipsX =
        !free.x && isWider && (style.overflowX !== 'visible' || outer.matches('button'));
      const scrolls = (overflow: string) => overflow === 'auto' || overflow === 'scroll';
      if (clipsX && !scrolls(style.overflowX))
        return style.textOverflow === 'ellipsis' ? 'shortened' : 'cut off';
      if (clipsX && !(isCramped && outer.matches(MAY_SCROLL))) return 'scrolls sideways';
      if (!free.y && isTaller && (/hidden|clip/.test(style.overflowY) || outer.matches('button'))) {
        return style.webkitLineClamp === 'none' ? 'cut off' : 'shortened';
      }
      free.x ||= scrolls(style.overflowX);
      free.y ||= scrolls(style.overflowY);
      if (outer === top) break;
    }
    return !free.x && (box.right > innerWidth + SLACK || box.left < -SLACK)
      ? 'off the page'
      : undefined;
  }

  function note(box: DOMRect, holder: Element, text: string): boolean {
    const cut = cutOf(box, holder);
    // These have room for only the start of a long text, in any language.
    if (cut && !holder.matches('.tile-summary, .game-name span'))
      found.add(`${cut}: ${text.slice(0, 70)}`);
    return !cut;
  }
  const isSeen = (element: Element) =>
    !element.closest(UNSEEN) && element.checkVisibility({ visibilityProperty: true });

  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) {
    const [holder, text] = [node.parentElement!, node.textContent!.trim()];
    if (!text || !isSeen(holder)) continue;
    const range = document.createRange();
    range.selectNode(node);
    for (const box of range.getClientRects()) {
      if (note(box, holder, text))
        placed.push({ box, text, holder, layer: holder.closest(LAYERS) });
    }
  }
  for (const control of top.querySelectorAll('button, input, select, textarea')) {
    const name = control.ariaLabel ?? control.textContent;
    if (isSeen(control)) note(control.getBoundingClientRect(), control.parentElement!, `[${name}]`);
  }

  // A long name may be shortened, but the variants beside it must leave a word of it.
  const base = top.querySelector<HTMLElement>('.base-name');
  if (base && base.clientWidth < Math.min(base.scrollWidth, SHORTEST_NAME))
    found.add(`shortened: ${base.dataset.name}`);

  // A field draws its placeholder or choice itself, so there is no text to measure.
  const ruler = document.createElement('canvas').getContext('2d')!;
  for (const field of top.querySelectorAll<HTMLInputElement>('[placeholder], select')) {
    const style = getComputedStyle(field);
    const wraps = getComputedStyle(field, '::placeholder').whiteSpace === 'pre-wrap';
    if (!isSeen(field) || wraps) continue;
    const text = field.querySelector(':checked')?.textContent ?? field.placeholder;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    if (text.split('\n').some((line) => ruler.measureText(line).width > room + SLACK))
      found.add(`cut off in its field: ${text}`);
  }

  const isOnTop = ({ box, holder }: (typeof placed)[number]) =>
    document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2).includes(holder);
  for (const [index, one] of placed.entries()) {
    for (const other of placed.slice(index + 1)) {
      const across =
        Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down =
        Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      const collides = one.layer === other.layer && across > SLACK && down > one.box.height / 2;
      if (collides && isOnTop(one) && isOnTop(other))
        found.add(`overlaps: ${one.text} / ${other.text}`);
    }
  }
  return [...found];
}

/** The text and controls on top of the page that are cut off, shortened, or lie on one another. */
export const misfitsOn = (page: Page): Promise<string[]> =>
  // The compiler that runs this file wraps each function in a helper that the page lacks.
  page.evaluate(`{ const __name = (named) => named; (${findMisfits.toString()})() }`);
