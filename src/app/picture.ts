import { effect } from '@preact/signals';
import { t } from '../data/text';
import type { SceneSettings } from '../render/contract';
import { followed, openPanel, played, preferences, route, say, scene, send, session, toast } from '../ui/kit';
import { language, reader } from '../ui/kit/language';
import { cueListeners, isLive, isOwn } from '../ui/kit/stage';
import { pressWork } from '../ui/workbench';
import { speaker } from './speaker';

/** GSAP arrives with the scene. Until then there are no tweens to step. */
export const tweens = { step: (_seconds: number): void => undefined };

function settings(): Partial<SceneSettings> {
  const { speed, reducedMotion, shake, detail } = preferences.value;
  const touchable = isOwn.value || route.value.path === 'daily';
  return { language: language.value, say: reader.value, speed, reducedMotion, shake, detail, touchable };
}

/** Keeps the picture of the world on the game that is on the stage. */
async function hangPicture(host: HTMLElement): Promise<void> {
  const { createScene, stepTweens } = await import('../render/scene');
  tweens.step = stepTweens;
  const picture = await createScene(
    host,
    {
      ...settings(),
      onBuilding: (building) =>
        session.peek() && session.peek() === played.peek() && openPanel('realm', building),
      onLanding: send,
      onWork: pressWork,
      onCue: (cue) => {
        speaker.cue(cue);
        for (const listener of cueListeners) listener(cue);
      },
      onCourier: (courier) => (followed.value = courier),
    },
    session.peek(),
  );
  effect(() => picture.configure(settings()));
  effect(() => {
    picture.show(session.value);
    return session.value?.subscribe((events) => isLive() && picture.play(events));
  });
  effect(() => picture.follow(followed.value));
  scene.value = picture;
}

export function loadPicture(host: HTMLElement): Promise<void> {
  return hangPicture(host).catch((error: unknown) => {
    console.warn(error);
    toast(say(t('画面没能载入，游戏照常进行。', 'The picture could not be loaded. The game plays on.')), {
      tone: 'warning',
    });
  });
}
