import type { SpeakerId } from '../../data/ids';
import { CAST } from '../../data/story/cast';
import { CHAPTERS } from '../../data/story/chapters';
import { ENDINGS } from '../../data/story/endings';
import { SCRIPTS } from '../../data/story/scenes';
import type { Line, Scene } from '../../data/story/types';
import type { Text } from '../../data/text';
import type { SceneId } from '../../ecs/story/state';
import type { World } from '../../ecs/world';
import { phaseOf } from '../../systems/road/situation';
import { reckoning } from '../../systems/story/ending';
import { isSaid, wordsOf } from '../../systems/story/remarks';

export interface Speech {
  speaker: SpeakerId;
  name: Text;
  text: Text;
}

export interface SceneView {
  id: SceneId;
  part: 'opening' | 'closing' | 'ending';
  /** Null for the ending. */
  chapter: number | null;
  title: Text;
  speeches: Speech[];
}

export function speechOf(world: World, { speaker, text }: Line): Speech {
  return { speaker, name: wordsOf(world, CAST[speaker]), text: wordsOf(world, text) };
}

function speeches(world: World, scene: Scene): Speech[] {
  return scene.filter((line) => isSaid(world, line)).map((line) => speechOf(world, line));
}

/** A scene as it is played to this ruler. */
export function sceneView(world: World, id: SceneId): SceneView {
  if (id === 'ending') {
    const { title, scene } = ENDINGS[world.story.ending ?? reckoning(world)];
    return { id, part: id, chapter: null, title, speeches: speeches(world, scene) };
  }
  const [part, number] = id.split(':') as ['opening' | 'closing', string];
  const chapter = Number(number);
  return {
    id,
    part,
    chapter,
    title: CHAPTERS[chapter - 1].title,
    speeches: speeches(world, SCRIPTS[chapter - 1][part]),
  };
}

/** The scene to play now. None interrupts a run, except the ending. */
export function waitingScene(world: World): SceneView | null {
  const { scenes } = world.story;
  const due = scenes.length > 0 && (phaseOf(world) === 'contract' || scenes.includes('ending'));
  return due ? sceneView(world, scenes[0]) : null;
}
