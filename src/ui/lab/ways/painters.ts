import 'pixi.js/unsafe-eval';
import {
  Container,
  isWebGLSupported,
  Particle,
  ParticleContainer,
  Sprite,
  Texture,
  WebGLRenderer,
} from 'pixi.js';
import { DOT, GOLD, HEIGHT, WIDTH, type Dots, type Painter } from './dots';
import type { WayId } from './race';

/** Null where this browser cannot draw so. */
type Opener = (canvas: HTMLCanvasElement) => Promise<Painter | null> | Painter | null;

async function withPixi(
  canvas: HTMLCanvasElement,
  root: Container,
  things: { x: number; y: number }[],
  addOne: () => void,
): Promise<Painter | null> {
  if (!isWebGLSupported()) return null;
  const renderer = new WebGLRenderer();
  await renderer.init({
    canvas,
    width: WIDTH,
    height: HEIGHT,
    backgroundAlpha: 0,
    antialias: false,
    skipExtensionImports: true,
  });
  // As the scene does: software runs every branch of the shader that picks among a batch's textures.
  renderer.limits.maxBatchableTextures = 2;
  return {
    add(count): void {
      for (let added = 0; added < count; added++) addOne();
    },
    draw({ x, y, count }): void {
      for (let dot = 0; dot < count; dot++) {
        things[dot].x = x[dot];
        things[dot].y = y[dot];
      }
      renderer.render(root);
    },
    close: () => renderer.destroy({ removeView: false }),
  };
}

/** A texture keeps a listener for each of its sprites, so the shared white one would keep them all. */
const white = (): Texture => new Texture({ source: Texture.WHITE.source });

const sprites: Opener = (canvas) => {
  const [root, texture] = [new Container(), white()];
  return withPixi(canvas, root, root.children, () =>
    root.addChild(new Sprite({ texture, scale: DOT, tint: GOLD })),
  );
};

const particles: Opener = (canvas) => {
  const texture = white();
  const root = new ParticleContainer({ texture, dynamicProperties: { position: true } });
  return withPixi(canvas, root, root.particleChildren, () =>
    root.addParticle(new Particle({ texture, scaleX: DOT, scaleY: DOT, tint: GOLD })),
  );
};

const VERTEX = `attribute float x, y;
void main() {
  gl_Position = vec4(x / ${WIDTH / 2}.0 - 1.0, 1.0 - y / ${HEIGHT / 2}.0, 0.0, 1.0);
  gl_PointSize = ${DOT}.0;
}`;
const FRAGMENT = 'void main() { gl_FragColor = vec4(1.0, 0.77, 0.36, 1.0); }';

const points: Opener = (canvas) => {
  const gl = canvas.getContext('webgl', { antialias: false });
  if (!gl) return null;
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ] as const) {
    const shader = gl.createShader(kind)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  const axes = (['x', 'y'] as const).map((name) => ({
    name,
    buffer: gl.createBuffer(),
    at: gl.getAttribLocation(program, name),
  }));
  return {
    add: () => undefined,
    draw(dots): void {
      for (const { name, buffer, at } of axes) {
        gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
        gl.bufferData(gl.ARRAY_BUFFER, dots[name], gl.STREAM_DRAW);
        gl.enableVertexAttribArray(at);
        gl.vertexAttribPointer(at, 1, gl.FLOAT, false, 0, 0);
      }
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArrays(gl.POINTS, 0, dots.count);
    },
    close: () => gl.getExtension('WEBGL_lose_context')?.loseContext(),
  };
};

function countInto(counts: Uint8Array, { x, y, count }: Dots): void {
  for (let dot = 0; dot < count; dot++) counts[(y[dot] | 0) * WIDTH + (x[dot] | 0)]++;
}

const pixels: Opener = (canvas) => {
  const context = canvas.getContext('2d');
  if (!context) return null;
  const image = context.createImageData(WIDTH, HEIGHT);
  const colours = new Int32Array(image.data.buffer);
  const counts = new Uint8Array(WIDTH * HEIGHT);
  const light = Int32Array.from({ length: 256 }, (_, count) => {
    const heat = count / (count + 16);
    return (
      (Math.min(255, 140 * count ** 0.25) << 24) | ((70 + 185 * heat) << 16) | ((180 + 75 * heat) << 8) | 255
    );
  });
  return {
    add: () => undefined,
    draw(dots): void {
      countInto(counts, dots);
      for (let pixel = 0; pixel < counts.length; pixel++) colours[pixel] = light[counts[pixel]];
      counts.fill(0);
      context.putImageData(image, 0, 0);
    },
    close: () => undefined,
  };
};

export const PAINTERS: Record<WayId, Opener> = { sprites, particles, points, pixels };
