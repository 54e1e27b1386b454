import 'pixi.js/unsafe-eval';
import { CanvasRenderer, Ticker, WebGLRenderer, type Container } from 'pixi.js';
import type { View } from '../camera/camera';
import { clamp } from '../maths';
import { CanvasMeter, GlMeter, type Meter } from './meter';
import { timeUploads } from './uploads';

// Pixi would start a frame loop of its own for housekeeping; `draw` steps it instead.
Ticker.system.autoStart = false;
Ticker.system.stop();

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const OPTIONS = { backgroundAlpha: 0, backgroundColor: 0, antialias: false, skipExtensionImports: true };

/** Who would run WebGL here. */
function findWebGl(): 'gpu' | 'software' | null {
  const gl = document.createElement('canvas').getContext('webgl');
  if (!gl) return null;
  const named = String(gl.getParameter(gl.RENDERER));
  // Chromium and Safari name the real device only through an extension, which Firefox warns against.
  const info = named.includes('WebKit') ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  const device = info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : named;
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return SOFTWARE.test(device) ? 'software' : 'gpu';
}

/** Software WebGL holds the page until each frame has been drawn and read back, so Canvas is quicker wherever there is no GPU. */
export type WebGlUse = 'always' | 'onGpu' | 'never';

/** The transparent canvas on which everything that moves is drawn. */
export class Surface {
  readonly kind: 'webgl' | 'canvas';
  readonly meter: Meter;

  private constructor(
    private readonly renderer: WebGLRenderer | CanvasRenderer,
    readonly accelerated: boolean,
  ) {
    const gl = renderer instanceof WebGLRenderer ? renderer.gl : null;
    this.kind = gl ? 'webgl' : 'canvas';
    this.meter = gl ? new GlMeter(gl) : new CanvasMeter(this.element.getContext('2d')!);
    if (gl) timeUploads(gl);
    // Software runs every branch of the shader that picks among a batch's textures, for every pixel.
    if (gl && !this.accelerated) renderer.limits.maxBatchableTextures = 2;
    this.element.className = 'scene-canvas';
  }

  static async open(use: WebGlUse): Promise<Surface> {
    const webGl = use === 'never' ? null : findWebGl();
    const renderer =
      webGl === 'gpu' || (webGl && use === 'always') ? new WebGLRenderer() : new CanvasRenderer();
    await renderer.init(OPTIONS);
    return new Surface(renderer, webGl === 'gpu');
  }

  get element(): HTMLCanvasElement {
    return this.renderer.canvas as HTMLCanvasElement;
  }

  /** Canvas pixels to a CSS pixel. */
  get resolution(): number {
    return this.renderer.resolution;
  }

  get lost(): boolean {
    return this.renderer instanceof WebGLRenderer && this.renderer.context.isLost;
  }

  resize({ width, height, density }: View, megapixels: number): void {
    const affordable = Math.sqrt((megapixels * 1e6) / (width * height));
    this.renderer.resize(width, height, clamp(affordable, 0.7, density));
  }

  draw(root: Container): void {
    Ticker.system.update();
    this.meter.begin();
    this.renderer.render(root);
    this.meter.end?.();
  }

  destroy(): void {
    this.renderer.destroy({ removeView: true });
  }
}
