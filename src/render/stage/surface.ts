import 'pixi.js/unsafe-eval';
import { CanvasRenderer, isWebGLSupported, Ticker, WebGLRenderer, type Container } from 'pixi.js';
import type { View } from '../camera/camera';
import { clamp } from '../maths';
import { GlMeter } from './meter';
import { timeUploads } from './uploads';

// Pixi would start a frame loop of its own for housekeeping; `draw` steps it instead.
Ticker.system.autoStart = false;
Ticker.system.stop();

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const OPTIONS = { backgroundAlpha: 0, backgroundColor: 0, antialias: false, skipExtensionImports: true };

function hasGpu(gl: WebGL2RenderingContext): boolean {
  const named = String(gl.getParameter(gl.RENDERER));
  // Chromium and Safari name the real device only through an extension, which Firefox warns against.
  const info = named.includes('WebKit') ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  return !SOFTWARE.test(info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : named);
}

/** The transparent canvas on which everything that moves is drawn. */
export class Surface {
  readonly kind: 'webgl' | 'canvas';
  readonly accelerated: boolean;
  readonly meter: GlMeter | null;

  private constructor(private readonly renderer: WebGLRenderer | CanvasRenderer) {
    const gl = renderer instanceof WebGLRenderer ? renderer.gl : null;
    this.kind = gl ? 'webgl' : 'canvas';
    this.accelerated = gl !== null && hasGpu(gl);
    this.meter = gl && new GlMeter(gl);
    if (gl) timeUploads(gl);
    // Software runs every branch of the shader that picks among a batch's textures, for every pixel.
    if (gl && !this.accelerated) renderer.limits.maxBatchableTextures = 2;
    this.element.className = 'scene-canvas';
  }

  static async open(tryWebGl: boolean): Promise<Surface> {
    const renderer = tryWebGl && isWebGLSupported() ? new WebGLRenderer() : new CanvasRenderer();
    await renderer.init(OPTIONS);
    return new Surface(renderer);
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
    this.meter?.begin();
    this.renderer.render(root);
    this.meter?.end();
  }

  destroy(): void {
    this.renderer.destroy({ removeView: true });
  }
}
