import 'pixi.js/unsafe-eval';
import { CanvasRenderer, Ticker, type WebGLRenderer } from 'pixi.js';

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** WebGL in software is many times slower than a plain canvas. */
function hasHardwareWebGl(): boolean {
  const options: WebGLContextAttributes = { failIfMajorPerformanceCaveat: true };
  const gl = document.createElement('canvas').getContext('webgl2', options);
  if (!gl) return false;
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const device = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE.test(device);
}

export type Renderer = CanvasRenderer | WebGLRenderer;

async function started<Kind extends Renderer>(renderer: Kind): Promise<Kind> {
  // The table handles its own input and accessibility, and frees its own textures.
  await renderer.init({ width: 1, height: 1, skipExtensionImports: true, gcActive: false });
  // Otherwise it asks for sixty frames a second, even at rest.
  Ticker.system.stop();
  return renderer;
}

export const createCanvasRenderer = (): Promise<Renderer> => started(new CanvasRenderer());

export async function createRenderer(): Promise<Renderer> {
  if (!hasHardwareWebGl()) return createCanvasRenderer();
  const { WebGLRenderer } = await import('./webgl');
  return started(new WebGLRenderer()).catch(createCanvasRenderer);
}
