import { Dots, type Painter } from './dots';

export const WAY_IDS = ['sprites', 'particles', 'points', 'pixels'] as const;
export type WayId = (typeof WAY_IDS)[number];
export const COUNTS = [1000, 10_000, 100_000, 1_000_000];

/** A way that is slower than this is not given ten times as many, which would freeze the page. */
export const LEAST_FPS = 15;
/** A million sprites would take a gigabyte. */
const MOST: Partial<Record<WayId, number>> = { sprites: 100_000 };
const ADDED_A_FRAME = 10_000;
const [WARM_UP, SAMPLE] = [
  { ms: 300, frames: 3 },
  { ms: 900, frames: 3 },
];

export interface Lap {
  way: WayId;
  count: number;
  fps: number;
  /** Moving the dots and handing them over. The rest of a frame is the browser's. */
  scriptMs: number;
}

export interface Track {
  open(way: WayId): Promise<Painter | null>;
  /** Rejects once the race is called off. */
  nextFrame(): Promise<void>;
  now(): number;
  onStart(way: WayId, count: number): void;
  onLap(lap: Lap): void;
}

async function run(
  track: Track,
  draw: () => void,
  least: typeof SAMPLE,
): Promise<Pick<Lap, 'fps' | 'scriptMs'>> {
  const began = track.now();
  let [frames, script] = [0, 0];
  for (; frames < least.frames || track.now() - began < least.ms; frames++) {
    const before = track.now();
    draw();
    script += track.now() - before;
    await track.nextFrame();
  }
  return { fps: (1000 * frames) / (track.now() - began), scriptMs: script / frames };
}

async function climb(track: Track, way: WayId, painter: Painter): Promise<void> {
  let [ready, frame] = [0, 0];
  for (const count of COUNTS.filter((each) => each <= (MOST[way] ?? Infinity))) {
    track.onStart(way, count);
    while (ready < count) {
      const more = Math.min(ADDED_A_FRAME, count - ready);
      painter.add(more);
      ready += more;
      await track.nextFrame();
    }
    const dots = new Dots(count);
    const draw = (): void => {
      dots.move(frame++);
      painter.draw(dots);
    };
    await run(track, draw, WARM_UP);
    const lap = { way, count, ...(await run(track, draw, SAMPLE)) };
    track.onLap(lap);
    if (lap.fps < LEAST_FPS) return;
  }
}

/** Has each way in turn draw the same dots, ten times as many at each lap. */
export async function race(track: Track): Promise<void> {
  for (const way of WAY_IDS) {
    const painter = await track.open(way);
    if (painter) await climb(track, way, painter).finally(() => painter.close());
  }
}

/** Of the ways that drew the most dots at a rate that can be watched, the quickest. Within a tenth, the one with less script. */
export function winnerOf(laps: readonly Lap[]): Lap | undefined {
  const watchable = laps.filter(({ fps }) => fps >= LEAST_FPS);
  const most = Math.max(...watchable.map(({ count }) => count));
  const rivals = watchable.filter(({ count }) => count === most);
  const best = Math.max(...rivals.map(({ fps }) => fps));
  return rivals.filter(({ fps }) => fps >= 0.9 * best).sort((a, b) => a.scriptMs - b.scriptMs)[0];
}
