import type { JSX } from 'preact';
import { sceneView, waitingScene, type SceneView } from '../../game';
import { lazy, played, send, session, useView } from '../kit';
import { useCurtain } from './curtain';
import { Play } from './Play';
import { replayed } from './replay';
import { Tidings } from './Tidings';

const Ending = lazy(() => import('./Ending').then((module) => module.Ending));

function Show({ scene, onOver }: { scene: SceneView; onOver: () => void }): JSX.Element {
  return scene.part === 'ending' ? (
    <Ending scene={scene} onOver={onOver} />
  ) : (
    <Play key={scene.id} scene={scene} onOver={onOver} />
  );
}

function Replay({ id }: { id: SceneView['id'] }): JSX.Element {
  return <Show scene={useView(sceneView, id)} onOver={() => (replayed.value = null)} />;
}

/** Scenes, and the news between them. A game that is only being watched is never stopped for a scene. */
export function StoryOverlay(): JSX.Element {
  const waiting = useView(waitingScene);
  const isHeld = useCurtain();
  const scene = session.value === played.value && !isHeld ? waiting : null;
  return (
    <>
      <Tidings paused={scene !== null || replayed.value !== null} />
      {replayed.value ? (
        <Replay id={replayed.value} />
      ) : (
        scene && <Show scene={scene} onOver={() => send({ type: 'closeScene', scene: scene.id })} />
      )}
    </>
  );
}
