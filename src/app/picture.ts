import { effect } from '@preact/signals';
import type { SceneSettings } from '../render/contract';
import { followed, openPanel, played, preferences, scene, session } from '../ui/kit';
import { isLive } from '../ui/kit/stage';
import { speaker } from './speaker';

/** GSAP arrives with the scene. Until then there are no tweens to step. */
export const tweens = { step: (_seconds: number): void => undefined };

function settings(): Partial<SceneSettings> {
  const { language, speed, reducedMotion, shake, detail } = preferences.value;
  return { language, speed, reducedMotion, shake, detail };
}

/** Loads the picture of the world and keeps it on the game that is on the stage. The game plays without it. */
export async function loadPicture(host: HTMLElement): Promise<void> {
  const { createScene, stepTweens } = await import('../render/scene');
  tweens.step = stepTweens;
  const picture = await createScene(host, {
    ...settings(),
    onBuilding: (building) =>
      session.peek() && session.peek() === played.peek() && openPanel('realm', building),
    onCue: (cue) => speaker.cue(cue),
    onCourier: (courier) => (followed.value = courier),
  });
  effect(() => picture.configure(settings()));
  effect(() => {
    picture.show(session.value);
    return session.value?.subscribe((events) => isLive() && picture.play(events));
  });
  effect(() => picture.follow(followed.value));
  scene.value = picture;
}
