import { Container } from 'pixi.js';
import { Backdrop } from '../backdrop/backdrop';
import { Camera, seenArea, type View } from '../camera/camera';
import type { SceneSettings } from '../contract';
import { DETAILS, type Detail } from '../detail';
import { layer } from '../dom';
import { RunBoard } from '../geometry/runBoard';
import type { Box, Point } from '../geometry/shapes';
import { Land } from '../land/land';
import { Motion } from './motion';
import { Particles } from './particles';
import { Prints } from './prints';
import { Signs } from './signs';
import type { Surface } from './surface';

/** Puppets are baked for a duel's close-up. */
const CLOSE_UP = 1.6;
const SHARPEST = 4;
/** Of a frame, after which no other patch of land is begun. */
const PAINTING_SHARE = 0.3;
const SHAKE_SECONDS = 0.32;
const FADE_SECONDS = 0.3;
const CRY = { translate: ['-50% -50%', '-50% calc(-50% - 34px)'], scale: [1.7, 1] };
const EASE_OUT = 'cubic-bezier(0.25, 1, 0.5, 1)';

/** The layers of the picture, from the back to the front, and the tools that every part of it shares. */
export class Stage {
  readonly element = layer('scene');
  readonly camera = new Camera();
  readonly board = new RunBoard();
  readonly backdrop = new Backdrop();
  readonly land = new Land();
  /** Under the canvas. */
  readonly plaques = new Signs();
  /** Under those: the fleet, where script draws it. */
  readonly river = layer('scene-river');
  readonly root = new Container({ isRenderGroup: true });
  readonly lanterns = this.root.addChild(new Container());
  readonly ground = this.root.addChild(new Container());
  readonly figures = this.root.addChild(new Container({ sortableChildren: true }));
  readonly air = this.root.addChild(new Container());
  /** Over the canvas. */
  readonly tags = new Signs();
  readonly wash = layer('scene-wash');
  readonly prints: Prints;
  readonly particles: Particles;
  readonly motion: Motion;
  detail: Detail = DETAILS.low;
  /** The camera's view in this frame, and the part of the scroll that it holds. */
  view: View;
  seen: Box;
  /** Seconds of the wind and the water, which stand still for reduced motion. */
  clock = 0;
  /** Seconds of the duel, which stands still for a moment at each blow. */
  duelClock = 0;
  private stopped = 0;
  private paintingMs = 0;
  /** In seconds. */
  private lastFrames: number[] = [];
  private tremor = { pixels: 0, left: 0 };

  constructor(
    private readonly host: HTMLElement,
    readonly surface: Surface,
    readonly settings: SceneSettings,
    onFault: (error: unknown) => void,
  ) {
    this.element.ariaHidden = 'true';
    this.element.append(
      this.backdrop.element,
      this.land.element,
      this.river,
      this.plaques.element,
      this.wash,
      surface.element,
      this.tags.element,
    );
    host.append(this.element);
    this.resize();
    this.view = this.camera.view;
    this.seen = seenArea(this.view);
    this.prints = new Prints(
      Math.min(SHARPEST, this.camera.usualZoom * this.view.density * CLOSE_UP),
      surface.accelerated,
    );
    this.particles = new Particles(this.prints);
    this.motion = new Motion(onFault);
    this.root.addChild(this.particles.view);
  }

  /** Whether the camera is too far out for small things to be worth drawing. */
  get distant(): boolean {
    return this.view.zoom < 0.42;
  }

  resize(): void {
    const { clientWidth, clientHeight } = this.host;
    this.camera.resize(
      clientWidth || innerWidth,
      clientHeight || innerHeight,
      Math.min(devicePixelRatio, 3),
      this.settings.insets,
    );
    this.camera.aim(this.camera.goal);
    this.backdrop.resize(this.camera.view);
    this.surface.resize(this.camera.view, this.detail.megapixels);
  }

  setDetail(detail: Detail): void {
    this.detail = detail;
    this.particles.share = detail.particles;
    this.surface.resize(this.camera.view, detail.megapixels);
  }

  shake(pixels: number): void {
    if (this.settings.shake && !this.settings.reducedMotion) this.tremor = { pixels, left: SHAKE_SECONDS };
  }

  hitStop(seconds: number): void {
    this.stopped = seconds;
  }

  flash(colour: string, milliseconds = 320): void {
    if (this.settings.reducedMotion) return;
    const sheet = this.element.appendChild(layer('scene-flash'));
    sheet.style.background = colour;
    sheet.animate({ opacity: [1, 0] }, { duration: milliseconds, easing: 'ease-out' }).onfinish = (): void =>
      sheet.remove();
  }

  /** A word or a number that rises and fades. */
  say(kind: string, text: string, at: Point, seconds = 0.8): void {
    const sign = this.tags.add({ kind: `cry scene-${kind}`, text, ...at });
    // The browser plays these itself. A tween would first read the sign's style, and so have the page laid out.
    if (!this.settings.reducedMotion)
      sign.animate(CRY, { duration: 400, easing: EASE_OUT, fill: 'forwards' });
    sign.animate(
      { opacity: [1, 0] },
      { delay: seconds * 1000, duration: FADE_SECONDS * 1000, fill: 'forwards' },
    );
    this.motion.timeline(() => sign.remove()).to({}, { duration: seconds + FADE_SECONDS });
  }

  /** Moves the camera on, and every layer with it. */
  advance(seconds: number): void {
    const { camera, tremor } = this;
    // When frames are slow anyway, finishing the land soon matters more than any one of them. One long frame is not that.
    const usual = Math.min(seconds, ...this.lastFrames);
    this.lastFrames = [seconds, ...this.lastFrames.slice(0, 2)];
    this.paintingMs = 1000 * usual * PAINTING_SHARE;
    this.stopped -= seconds;
    tremor.left = Math.max(0, tremor.left - seconds);
    const reach = (tremor.pixels * tremor.left) / SHAKE_SECONDS;
    camera.jolt.x = reach * Math.cos(tremor.left * 95);
    camera.jolt.y = reach * Math.sin(tremor.left * 71) * 0.6;
    if (this.settings.reducedMotion) camera.cut();
    else {
      camera.glide(seconds);
      this.clock += seconds;
      if (this.stopped <= 0) this.duelClock += seconds;
    }
    this.view = camera.view;
    this.seen = seenArea(this.view);
    this.particles.update(seconds);
  }

  draw(): void {
    const { view } = this;
    this.backdrop.place(view, this.clock);
    this.land.place(view, this.camera.goal.zoom, this.paintingMs);
    this.plaques.place(view, this.distant, this.camera.free.bottom);
    this.tags.place(view, this.distant, this.camera.free.bottom);
    this.root.position.set(view.x, view.y);
    this.root.scale.set(view.zoom);
    this.surface.draw(this.root);
  }

  destroy(): void {
    this.motion.destroy();
    this.element.remove();
    this.land.destroy();
    this.root.destroy({ children: true });
    this.surface.destroy();
    this.prints.destroy();
  }
}
