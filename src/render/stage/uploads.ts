import { timed } from '../../timing';

const UPLOADS = ['texImage2D', 'texSubImage2D', 'generateMipmap', 'bufferData', 'bufferSubData'] as const;

/** Gives whatever sends pixels or vertices to the graphics card a span of its own, whoever calls it. */
export function timeUploads(gl: WebGL2RenderingContext): void {
  for (const name of UPLOADS) {
    const upload = gl[name];
    gl[name] = (...args: unknown[]): void => timed('uploads', () => void Reflect.apply(upload, gl, args));
  }
}
