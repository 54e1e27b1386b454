// The page's one requestAnimationFrame loop: the game's fixed ticks, then the tweens, then the drawing.
import { computed, effect } from '@preact/signals';
import { TICK_MS } from '../data/time';
import type { Probe } from '../game';
import { setStopwatch, timed } from '../timing';
import { inspection } from '../ui/inspector/opening';
import { lagging, played, probe, rate, refreshViews, scene, session } from '../ui/kit';
import { frameListeners } from '../ui/kit/stage';
import { GuestClock } from './guestClock';
import { loadedKeeper } from './ownGame';
import { tweens } from './picture';

/** A longer frame was a hidden tab or a stall, and animations do not leap over it. */
const LONGEST_FRAME_MS = 1000;
const REFRESH_VIEWS_MS = 500;
/** How long the page goes on saying that it lags, so that the notice does not flicker. */
const LAG_NOTICE_MS = 1500;

const guestClock = computed(() => {
  const game = session.value;
  if (!game || game === played.value) return null;
  return new GuestClock(
    // A page that stops at a tick sets the rate as it gets there, in mid-frame.
    () => rate.peek() > 0 && game.advance(1),
    TICK_MS[game.pace],
    () => performance.now(),
  );
});

let laggedAt = -Infinity;
let refreshedAt = 0;
const reported = new Set<string>();

/** Returns how far the game is into its next tick. */
function stepGame(now: number, dtMs: number): number {
  const stepped = guestClock.value?.step(dtMs, rate.value);
  if (stepped?.isLagging) laggedAt = now;
  lagging.value = now - laggedAt < LAG_NOTICE_MS;
  if (stepped) return stepped.fraction;
  return session.value ? (loadedKeeper.value?.step() ?? 0) : 0;
}

function stepInterface(now: number, dtMs: number): void {
  for (const listener of frameListeners) listener(dtMs);
  if (now - refreshedAt < REFRESH_VIEWS_MS) return;
  refreshedAt = now;
  refreshViews();
}

/** One part of a frame. If it throws, the other parts still run, and the console hears of it once. */
function section(name: string, run: () => void): void {
  try {
    timed(name, run);
  } catch (error) {
    if (!reported.has(name)) reportError(error);
    reported.add(name);
  }
}

/** The inspector listens inside the profiler's spans, so that its times are the systems' alone. */
function both(outer: Probe | null, inner: Probe | null): Probe | null {
  if (!outer || !inner) return outer ?? inner;
  return {
    begin(name, label): void {
      outer.begin(name, label);
      inner.begin(name, label);
    },
    end(name): void {
      inner.end(name);
      outer.end(name);
    },
  };
}

export function startLoop(): void {
  effect(() => setStopwatch(probe.value));
  effect(() => {
    const game = session.value;
    game?.setProbe(both(probe.value, inspection.value));
    return (): void => game?.setProbe(null);
  });

  let last = performance.now();
  function frame(now: number): void {
    requestAnimationFrame(frame);
    probe.value?.frame();
    const dtMs = Math.max(0, Math.min(now - last, LONGEST_FRAME_MS));
    let fraction = 0;
    last = now;
    section('simulation', () => (fraction = stepGame(now, dtMs)));
    section('ui', () => stepInterface(now, dtMs));
    // Without a GPU, drawing the fleet as it races through an absence would only lengthen the wait.
    if (loadedKeeper.value?.phase.value === 'catchingUp') return;
    section('scene', () => scene.value?.update(dtMs, fraction));
    section('tweens', () => tweens.step(now / 1000));
    section('drawing', () => scene.value?.draw());
  }
  requestAnimationFrame(frame);
}
