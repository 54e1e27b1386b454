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
import type { Stage } from '../stage/stage';
import { COLOURS, STRIDE, type Lit } from './looks';
import { bodyOf } from './stamps';

const glsl = (colour: string): string =>
  `vec3(${channels(colour)
    .map((value) => (value / 255).toFixed(3))
    .join()})`;

const VERTEX = `
attribute vec4 aLantern;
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
  gl_PointSize = uSizeAndClock.x * aLantern.w * (homeward ? 0.75 : (look > 3.5 ? 1.1 : 0.8) + 0.4 * own);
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

/** Draws lanterns with one call of GL points, which is the fastest way on a GPU. */
export class Lights extends RenderContainer {
  /** A lantern's width with its halo, in canvas pixels. */
  size = 1;
  private readonly buffer = new Buffer({
    data: new Float32Array(STRIDE),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly geometry = new Geometry({
    attributes: { aLantern: { buffer: this.buffer, format: 'float32x4' } },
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

  constructor(
    private readonly stage: Stage,
    private readonly lit: Lit,
  ) {
    super({});
  }

  override render(renderer: Renderer): void {
    const { size } = this;
    const { points, inView } = this.lit;
    if (inView === 0 || renderer instanceof CanvasRenderer) return;
    const { x, y, zoom, width, height } = this.stage.view;
    const { uniforms } = this.uniforms;
    uniforms.uView.set([(2 * zoom) / width, (-2 * zoom) / height, (2 * x) / width - 1, 1 - (2 * y) / height]);
    uniforms.uSizeAndClock.set([size, this.stage.clock % 1000]);
    uniforms.uBody = bodyOf(size);
    this.uniforms.update();
    this.buffer.setDataWithSize(points, inView * STRIDE, true);
    const { geometry, shader, state } = this;
    renderer.encoder.draw({ geometry, shader, state, size: inView, topology: 'point-list' });
  }

  override destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
    super.destroy();
  }
}
