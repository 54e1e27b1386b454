/** The parts of the scroll that the camera can be sent to, and the sky over each. */
import { BUILDING_IDS } from '../data/ids';
import type { EndingId } from '../data/story/endings';
import { MISSIONS } from '../data/ventures/missions';
import type { WorldPicture, RunPicture } from '../game';
import type { MoodId } from './backdrop/moods';
import { SITES, WORLD } from './geometry/layout';
import { box, type Point } from './geometry/shapes';

export const AREAS = {
  city: box(3480, -300, 5330, 620),
  fleet: box(200, -200, 3700, 680),
  crossing: box(SITES.naiheBridge.x - 800, -170, SITES.naiheBridge.x + 480, 290),
  world: box(WORLD.left, -300, WORLD.right, 900),
  title: box(3200, -330, 4100, 250),
};

const TITLE_LEVEL = 6;

/** The title screen shows the realm as it will be one day. */
export const TITLE_PICTURE: WorldPicture = {
  tiles: [],
  works: [],
  run: null,
  karma: 0,
  lamps: 27,
  weather: 'clear',
  trial: null,
  ending: null,
  finale: false,
  buildings: Object.fromEntries(
    BUILDING_IDS.map((id) => [id, { level: TITLE_LEVEL, open: true, ready: null }]),
  ) as WorldPicture['buildings'],
};

const ENDING_MOODS: Record<EndingId, MoodId> = {
  ferried: 'dawn',
  keeper: 'stillness',
  secondBook: 'eclipse',
};

const LAST_CHAPTER = Math.max(...MISSIONS.map(({ chapter }) => chapter));

/** Whether a run is one of the waves of 中元夜. */
export function isWave(run: RunPicture | null): boolean {
  return MISSIONS.some(({ id, chapter }) => chapter === LAST_CHAPTER && id === run?.ground?.id);
}

/** The sky over a point. An ending's stays over the wheel. */
export function moodAt({ x, y }: Point, { trial, ending, run }: WorldPicture): MoodId {
  if (trial === 'ghostNight' || isWave(run)) return 'festival';
  if (ending && x > 6200) return ENDING_MOODS[ending];
  if (x > 5300) return 'rebirth';
  if (x > 3400) return 'city';
  return y > 300 && x > 1100 ? 'forest' : 'springs';
}
