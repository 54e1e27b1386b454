import { ROAD_IDS } from '../../data/ids';
import { LANE_LENGTH, LANES, ROUTES } from '../../data/road/routes';
import { DEPTHS } from '../../data/story/depths';
import { t, type Text } from '../../data/text';
import { lanesOf } from '../../game';
import { pointOf } from '../geometry/board';
import { HEARTH, type Course } from '../geometry/courses';
import { LIVING_DOOR } from '../geometry/layout';
import type { Label } from '../stage/signs';

/** Each is pinned at the top of its post. */
const PLACES = [
  { name: t('阳间入口', 'Door of the Living'), x: LIVING_DOOR.x + 160, y: 76 },
  { name: ROUTES.yellowSprings.name, x: 730, y: 76 },
  { name: ROUTES.lostForest.name, x: 1560, y: 400 },
  { name: t('忘川', 'River of Forgetting'), x: 2970, y: 440 },
  { name: ROUTES.rebirthRoad.name, x: 5480, y: 30 },
];

/** The names of the places, and of the lanes that this much 因果值 reveals. A floor is named only while nobody walks it. */
export function placeNames(say: (text: Text) => string, karma: number, course: Course | null): Label[] {
  const places = course
    ? [...PLACES, { name: DEPTHS[course.depth].name, x: HEARTH.x, y: course.area.top }]
    : PLACES;
  const lanes = ROAD_IDS.flatMap((route) =>
    lanesOf(route, karma).map((lane): Label => {
      const { x, y } = pointOf({ route, lane, place: (ROUTES[route].forkAt ?? 0) + LANE_LENGTH / 2 });
      return {
        kind: `lane scene-${lane}`,
        text: `${say(LANES[lane].name)} ×${LANES[lane].loot}`,
        x: x + 37,
        y: y - 33,
      };
    }),
  );
  return [...places.map(({ name, x, y }) => ({ kind: 'place', text: say(name), x, y })), ...lanes];
}
