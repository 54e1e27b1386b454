interface TimerExtension {
  TIME_ELAPSED_EXT: number;
}

export interface Meter {
  readonly drawCalls: number;
  readGpuMs?(): number | undefined;
  begin(): void;
  end?(): void;
}

/** Counts the pictures that a frame copies to a 2D canvas. */
export class CanvasMeter implements Meter {
  drawCalls = 0;

  constructor(brush: CanvasRenderingContext2D) {
    const drawImage = brush.drawImage.bind(brush);
    brush.drawImage = (...image: unknown[]): void => {
      this.drawCalls++;
      drawImage(...(image as Parameters<typeof drawImage>));
    };
  }

  begin(): void {
    this.drawCalls = 0;
  }
}

/** Counts a frame's draw calls, and times the GPU where the browser allows and for as long as someone reads it. */
export class GlMeter implements Meter {
  drawCalls = 0;
  private gpuMs: number | undefined;
  private wanted = false;
  private query: WebGLQuery | null = null;
  private timing = false;
  private readonly timer: TimerExtension | null;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.timer = gl.getExtension('EXT_disjoint_timer_query_webgl2') as TimerExtension | null;
    const [drawArrays, drawElements] = [gl.drawArrays.bind(gl), gl.drawElements.bind(gl)];
    gl.drawArrays = (mode, first, count): void => {
      this.drawCalls++;
      drawArrays(mode, first, count);
    };
    gl.drawElements = (mode, count, type, offset): void => {
      this.drawCalls++;
      drawElements(mode, count, type, offset);
    };
  }

  /** The last frame that was timed. Asking has another one timed. */
  readGpuMs(): number | undefined {
    this.wanted = true;
    return this.gpuMs;
  }

  begin(): void {
    const { gl, timer } = this;
    this.drawCalls = 0;
    this.collect();
    if (!timer || !this.wanted || this.query) return;
    this.query = gl.createQuery();
    gl.beginQuery(timer.TIME_ELAPSED_EXT, this.query);
    this.timing = true;
  }

  end(): void {
    if (!this.timing || !this.timer) return;
    this.gl.endQuery(this.timer.TIME_ELAPSED_EXT);
    this.timing = this.wanted = false;
  }

  private collect(): void {
    const { gl, query } = this;
    if (!query || !gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)) return;
    this.gpuMs = Number(gl.getQueryParameter(query, gl.QUERY_RESULT)) / 1e6;
    gl.deleteQuery(query);
    this.query = null;
  }
}
