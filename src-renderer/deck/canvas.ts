export type Pen = CanvasRenderingContext2D;

function penOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): Pen {
  const pen = canvas.getContext('2d', settings);
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  return pen;
}

/** The picture is in main memory, where a reset of the GPU can't blank it, unless `onGpu`. */
export function paintCanvas(
  width: number,
  height: number,
  paint: (pen: Pen) => void,
  { onGpu = false } = {},
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  paint(penOf(canvas, { willReadFrequently: !onGpu }));
  return canvas;
}

/** Whatever `paint` does to the pen's transform, clip and styles ends with it. */
export function isolated(pen: Pen, paint: () => void): void {
  pen.save();
  paint();
  pen.restore();
}

/** Gives a canvas as many pixels as it covers on the screen, and returns its pen. */
export function fitToScreen(canvas: HTMLCanvasElement): Pen {
  if (canvas.clientWidth > 0 && canvas.clientHeight > 0) {
    const { clientWidth, clientHeight } = canvas;
    const density = devicePixelRatio * canvas.currentCSSZoom;
    canvas.width = Math.round(clientWidth * density);
    canvas.height = Math.round(clientHeight * density);
  }
  return penOf(canvas);
}
