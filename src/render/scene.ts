/** The door to the picture. Whatever goes wrong behind it, the picture is built again and the game plays on. */

import type { GameEvent, Session, Thing } from '../game';
import type {
  DetailLevel,
  Focus,
  Scene,
  SceneOptions,
  SceneSettings,
  SceneStats,
  Subject,
  Workbench,
} from './contract';
import { DETAILS, Governor } from './detail';
import type { Point } from './geometry/shapes';
import './scene.css';
import './pieces.css';
import { Stage } from './stage/stage';
import { Surface, type WebGlUse } from './stage/surface';
import { Theatre } from './theatre';

export type * from './contract';
export { stepTweens } from './stage/motion';

const DEFAULTS: SceneSettings = {
  language: 'zh',
  say: (text) => text.zh,
  speed: 1,
  reducedMotion: false,
  shake: true,
  detail: 'auto',
  draw: 'auto',
  touchable: false,
  inspect: null,
  insets: null,
};
/** A longer frame moves the picture on by only this much. */
const LONGEST_STEP_MS = 250;
/** The wait before building again doubles with each failure, and a minute without one forgives them. */
const RETRY = { firstMs: 200, longestMs: 30_000, forgivenMs: 60_000 };
/** After this many failures WebGL is given up for Canvas. */
const WEBGL_TRIES = 3;

class GuardedScene implements Scene {
  private readonly settings: SceneSettings;
  private readonly resizing = new ResizeObserver(() => this.safely(({ stage }) => stage.resize()));
  private theatre: Theatre | null = null;
  private listening = new AbortController();
  private governor = new Governor(false);
  private game: Session | null = null;
  /** What the camera was last told, to be said again to a new picture. */
  private focused: Focus | null = null;
  private followed: number | null = null;
  private bench: Workbench | null = null;
  /** Everything is baked for this one, so a change of zoom or of screen needs a new picture. */
  private pixelRatio = devicePixelRatio;
  private builtFor: WebGlUse = 'never';
  private failures = { recent: 0, ever: 0, at: 0 };
  private retry: number | undefined;
  private destroyed = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly options: SceneOptions,
  ) {
    this.settings = { ...DEFAULTS, ...options };
    this.resizing.observe(host);
  }

  get busy(): boolean {
    return this.theatre?.director.busy ?? false;
  }

  private get detail(): DetailLevel {
    return this.settings.detail === 'auto' ? this.governor.level : this.settings.detail;
  }

  private get webGlUse(): WebGlUse {
    if (this.failures.recent >= WEBGL_TRIES) return 'never';
    return this.settings.detail === 'full' ? 'always' : 'onGpu';
  }

  async build(): Promise<void> {
    try {
      const surface = await Surface.open((this.builtFor = this.webGlUse));
      if (this.destroyed) return surface.destroy();
      this.pixelRatio = devicePixelRatio;
      this.governor = new Governor(surface.accelerated);
      this.listening = new AbortController();
      const stage = new Stage(this.host, surface, this.settings, (error) => this.fail(error));
      this.listening.signal.addEventListener('abort', () => stage.destroy());
      this.theatre = new Theatre(stage, this.options, this.listening.signal);
      this.dress(stage);
      this.theatre.show(this.game);
      if (this.focused) this.theatre.focus(this.focused);
      if (this.followed !== null) this.follow(this.followed);
      if (this.bench) this.layOut(this.bench);
    } catch (error) {
      this.fail(error);
    }
  }

  show(game: Session | null): void {
    this.game = game;
    this.focused = null;
    this.safely((theatre) => theatre.show(game));
  }

  play(events: readonly GameEvent[]): void {
    this.safely((theatre) => theatre.play(events));
  }

  update(dtMs: number, tickFraction: number): void {
    if (this.theatre && (this.pixelRatio !== devicePixelRatio || this.builtFor !== this.webGlUse)) {
      this.strike();
      void this.build();
    }
    this.safely((theatre) => {
      const { stage } = theatre;
      if (this.settings.detail === 'auto') this.governor.note(dtMs);
      if (stage.detail !== DETAILS[this.detail]) this.dress(stage);
      theatre.update(Math.min(dtMs, LONGEST_STEP_MS) / 1000, tickFraction);
    });
  }

  draw(): void {
    this.safely(({ stage, fleet }) => {
      if (stage.surface.lost) throw new Error('The WebGL context was lost.');
      if (this.governor.isResting && this.settings.detail === 'auto') return;
      fleet.draw();
      stage.draw();
    });
  }

  finish(): void {
    this.safely(({ director }) => director.finish());
  }

  configure(settings: Partial<SceneSettings>): void {
    const { say, insets } = this.settings;
    Object.assign(this.settings, settings);
    this.safely((theatre) => {
      this.dress(theatre.stage);
      if (insets !== this.settings.insets) theatre.stage.resize();
      if (say !== this.settings.say && !this.busy) theatre.settle(false);
    });
  }

  focus(target: Focus): void {
    this.focused = target;
    this.safely((theatre) => theatre.focus(target));
  }

  follow(courier: number | null): void {
    this.followed = courier;
    this.safely(({ operator }) => operator.followCourier(courier));
  }

  layOut(bench: Workbench | null): void {
    this.bench = bench;
    this.safely((theatre) => theatre.layOut(bench));
  }

  locate(target: Subject): Point {
    return this.safely((theatre) => theatre.locate(target)) ?? { x: innerWidth / 2, y: innerHeight / 2 };
  }

  find(thing: Thing): Point | null {
    return this.safely((theatre) => theatre.find(thing)) ?? null;
  }

  stats(): SceneStats {
    const stage = this.theatre?.stage;
    return {
      renderer: stage?.surface.kind ?? 'none',
      drawn: this.theatre?.fleet.drawn ?? 0,
      drawCalls: stage?.surface.meter.drawCalls ?? 0,
      textures: stage?.prints.count ?? 0,
      tweens: stage?.motion.count ?? 0,
      detail: this.detail,
      recoveries: this.failures.ever,
      gpuMs: stage?.surface.meter.readGpuMs?.(),
    };
  }

  destroy(): void {
    this.destroyed = true;
    this.resizing.disconnect();
    this.strike();
  }

  private dress(stage: Stage): void {
    if (stage.detail !== DETAILS[this.detail]) stage.setDetail(DETAILS[this.detail]);
    Object.assign(stage.element.dataset, { detail: this.detail, renderer: stage.surface.kind });
  }

  private safely<Result>(act: (theatre: Theatre) => Result): Result | undefined {
    try {
      return this.theatre ? act(this.theatre) : undefined;
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  private fail(error: unknown): void {
    const now = performance.now();
    const recent = now - this.failures.at > RETRY.forgivenMs ? 1 : this.failures.recent + 1;
    console.warn('The picture failed, and will be built again.', error);
    this.failures = { recent, ever: this.failures.ever + 1, at: now };
    this.strike();
    this.retry = window.setTimeout(
      () => void this.build(),
      Math.min(RETRY.longestMs, RETRY.firstMs * 2 ** (recent - 1)),
    );
  }

  private strike(): void {
    clearTimeout(this.retry);
    this.theatre = null;
    this.listening.abort();
  }
}

/** Draws the world into `host`. It resolves even if nothing can be drawn yet. */
export async function createScene(
  host: HTMLElement,
  options: SceneOptions = {},
  game: Session | null = null,
): Promise<Scene> {
  const scene = new GuardedScene(host, options);
  scene.show(game);
  await scene.build();
  return scene;
}
