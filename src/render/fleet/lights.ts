import {
  Buffer,
  BufferUsage,
  CanvasRenderer,
  Geometry,
  GlProgram,
  RenderContainer,
  Shader,
  State,
  UniformGroup,
  type Renderer,
} from 'pixi.js';
import { channels } from '../art/palette';
import { box } from '../geometry/shapes';
import { clamp } from '../maths';
import { bake, haze, oval } from '../paint/brush';
import type { Stage } from '../stage/stage';
import { STRIDE, type Flock } from './flock';

/** By LOOK: laden, waiting, fighting, homeward, rich. */
const COLOURS = ['#ffc45c', '#ff9a48', '#ff4534', '#6fe0cc', '#fff0b8'];
/** A lantern's width with its halo: in units at most, and in canvas pixels at least. */
const WIDEST = 24;
const NARROWEST = 3;

const glsl = (colour: string): string =>
  `vec3(${channels(colour)
    .map((value) => (value / 255).toFixed(3))
    .join()})`;

const VERTEX = `
attribute vec3 aLantern;
uniform vec4 uView;
uniform vec2 uSizeAndClock;
varying vec4 vColour;
void main() {
  float look = floor(aLantern.z);
  float own = fract(aLantern.z);
  float sway = sin(uSizeAndClock.y * (1.5 + own) + own * 400.0);
  vec3 colour = ${COLOURS.map((colour, look) => `look < ${look}.5 ? ${glsl(colour)} : `).join('')}vec3(1.0);
  bool homeward = look > 2.5 && look < 3.5;
  vColour = vec4(colour, (homeward ? 0.62 : 0.9) + 0.1 * sway);
  gl_PointSize = uSizeAndClock.x * (homeward ? 0.75 : (look > 3.5 ? 1.1 : 0.8) + 0.4 * own);
  gl_Position = vec4((aLantern.xy + vec2(0.0, sway * 2.0)) * uView.xy + uView.zw, 0.0, 1.0);
}`;

const FRAGMENT = `
varying vec4 vColour;
uniform float uBody;
void main() {
  vec2 offset = gl_PointCoord * 2.0 - 1.0;
  float far = dot(offset, offset);
  float halo = max(0.0, 1.0 - far);
  float body = clamp((uBody - far - offset.x * offset.x * 0.45) * 3.2 / uBody, 0.0, 1.0);
  float flame = max(0.0, 1.0 - far * 1.7 / uBody);
  float alpha = max(body, halo * halo * 0.42) * vColour.a;
  gl_FragColor = vec4(mix(vColour.rgb, vec3(1.0, 0.98, 0.88), flame * 0.8) * alpha, alpha);
}`;

function print(colour: string): HTMLCanvasElement {
  return bake(
    {
      bounds: box(-12, -12, 12, 12),
      paint: (brush) => {
        haze(brush, colour, 0.8, { x: 0, y: 0 }, 12);
        oval(brush, colour, 0, 0, 4, 4.8);
        oval(brush, '#fffae0', 0, 0, 2, 2.6);
      },
    },
    1,
  );
}

/** Draws a flock: on WebGL as one call of points, which software rasterises far faster than quads. */
export class Lights extends RenderContainer {
  private readonly buffer = new Buffer({
    data: new Float32Array(STRIDE),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly geometry = new Geometry({
    attributes: { aLantern: { buffer: this.buffer, format: 'float32x3' } },
    topology: 'point-list',
  });
  private readonly uniforms = new UniformGroup({
    uView: { value: new Float32Array(4), type: 'vec4<f32>' },
    uSizeAndClock: { value: new Float32Array(2), type: 'vec2<f32>' },
    uBody: { value: 0, type: 'f32' },
  });
  private readonly shader = new Shader({
    glProgram: GlProgram.from({ vertex: VERTEX, fragment: FRAGMENT, name: 'lanterns' }),
    resources: { lanterns: this.uniforms },
  });
  private readonly state = State.for2d();
  private prints: HTMLCanvasElement[] | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly flock: Pick<Flock, 'points' | 'inView'>,
    private readonly widest = WIDEST,
  ) {
    super({});
  }

  override render(renderer: Renderer): void {
    const { view, surface } = this.stage;
    const { inView } = this.flock;
    if (inView === 0) return;
    const pixels = view.width * view.height * surface.resolution ** 2 * this.stage.detail.glare;
    const size = clamp(
      Math.sqrt(pixels / inView),
      NARROWEST,
      Math.max(5, this.widest * view.zoom) * surface.resolution,
    );
    if (renderer instanceof CanvasRenderer) this.paint(renderer.canvasContext.activeContext, size);
    else this.plot(renderer, size);
  }

  private plot(renderer: Exclude<Renderer, CanvasRenderer>, size: number): void {
    const { x, y, zoom, width, height } = this.stage.view;
    const { points, inView } = this.flock;
    const { uniforms } = this.uniforms;
    uniforms.uView.set([(2 * zoom) / width, (-2 * zoom) / height, (2 * x) / width - 1, 1 - (2 * y) / height]);
    uniforms.uSizeAndClock.set([size, this.stage.clock % 1000]);
    // A small lantern has no pixels to spare for a halo.
    uniforms.uBody = clamp(2.6 / size, 0.17, 0.9);
    this.uniforms.update();
    this.buffer.setDataWithSize(points, inView * STRIDE, true);
    const { geometry, shader, state } = this;
    renderer.encoder.draw({ geometry, shader, state, size: inView, topology: 'point-list' });
  }

  private paint(context: CanvasRenderer['canvasContext']['activeContext'], size: number): void {
    const { view, surface } = this.stage;
    const { points, inView } = this.flock;
    const prints = (this.prints ??= COLOURS.map(print));
    const scale = view.zoom * surface.resolution;
    context.save();
    context.setTransform(
      1,
      0,
      0,
      1,
      view.x * surface.resolution - size / 2,
      view.y * surface.resolution - size / 2,
    );
    context.globalAlpha = 1;
    for (let at = 0; at < inView * STRIDE; at += STRIDE) {
      context.drawImage(prints[points[at + 2] | 0], points[at] * scale, points[at + 1] * scale, size, size);
    }
    context.restore();
  }

  override destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
    super.destroy();
  }
}
