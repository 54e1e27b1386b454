// Runs in the page: the scene alone, on a clock that the test turns.
import { seat } from '../../../src/bots';
import { DEPTH_IDS } from '../../../src/data/ids';
import { ENDING_IDS } from '../../../src/data/story/endings';
import type { Session } from '../../../src/game';
import { fightView } from '../../../src/game/road/views/fight';
import { createScene, stepTweens, type Scene, type SceneOptions } from '../../../src/render/scene';
import { scenario } from '../../support/scenario';

let scene: Scene;
let clockMs = 0;
let cues: { type: string; atMs: number }[] = [];

export async function open(): Promise<void> {
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = 'position: fixed; width: 640px; height: 400px';
  scene = await createScene(host, { detail: 'low', onCue: ({ type }) => cues.push({ type, atMs: clockMs }) });
}

function pass(milliseconds: number, frameMs = 10): void {
  for (let passed = 0; passed < milliseconds; passed += frameMs) {
    clockMs += frameMs;
    scene.update(frameMs, 0);
    stepTweens(clockMs / 1000);
  }
}

function stage(game: Session, settings: SceneOptions = {}): void {
  scene.configure({ speed: 1, reducedMotion: false, ...settings });
  scene.show(game);
  game.subscribe((events) => scene.play(events));
  pass(100);
  cues = [];
}

/** Walks four tiles, perhaps cut short, and tells when each hop was heard and where the escort ended. */
export function walk(speed: SceneOptions['speed'], finishAfterMs?: number) {
  const game = scenario().at(2).tiles().rolling(4).start();
  stage(game, { speed });
  game.play({ type: 'roll' });
  scene.finish();
  const began = clockMs;
  game.play({ type: 'land', nudge: 0 });
  pass(finishAfterMs ?? 1000);
  if (finishAfterMs !== undefined) scene.finish();
  const [busy, hopsMs] = [scene.busy, cues.map(({ atMs }) => atMs - began)];
  pass(3000, 100);
  return { busy, hopsMs, escort: scene.locate('escort') };
}

/** The furthest that the land moves, in pixels, during one exchange of blows. */
export function shake(settings: SceneOptions): number {
  const game = scenario().at(4).facing('hungryGhost', { health: 40 }).start();
  stage(game, settings);
  pass(3000, 100);
  const still = scene.locate('ghostGate').x;
  game.play({ type: 'attack', target: game.look(fightView)!.enemies.at(-1)!.id });
  let furthest = 0;
  for (let frame = 0; frame < 100; frame++) {
    pass(10);
    furthest = Math.max(furthest, Math.abs(scene.locate('ghostGate').x - still));
  }
  return furthest;
}

/** Shows a bot's first steps, interrupting most of them, and counts what the scene holds afterwards. */
export function watchBot(steps: number) {
  const { session, played } = seat({ bot: 'planner', seed: 1 });
  stage(session);
  for (let step = 0; step < steps; step++) {
    scene.finish();
    played.step();
    pass((step % 7) * 100, 100);
  }
  scene.show(scenario().start());
  pass(12_000, 250);
  scene.draw();
  const { textures, tweens, recoveries } = scene.stats();
  return {
    textures,
    tweens,
    recoveries,
    signs: document.querySelectorAll('.scene-signs *').length,
    heard: [...new Set(cues.map(({ type }) => type))],
  };
}

/** Meets the warden of every depth and sees every ending, and returns the names that were shown. */
export function tour() {
  const names = DEPTH_IDS.map((depth) => {
    const game = scenario()
      .below(depth)
      .tiles()
      .at(18)
      .rolling(depth === 'oil' ? 1 : 2)
      .start();
    stage(game);
    game.playUntil('fight');
    let name: string | undefined;
    while (scene.busy) {
      pass(100, 100);
      name = [...document.querySelectorAll('.scene-title')].at(-1)?.textContent ?? name;
    }
    scene.finish();
    return name;
  });
  scene.play(ENDING_IDS.map((ending) => ({ type: 'storyEnded', ending })));
  pass(9000, 250);
  scene.draw();
  return { names, busy: scene.busy, recoveries: scene.stats().recoveries };
}
