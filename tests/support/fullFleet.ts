import { HIRING } from '../../src/data/fleet/couriers';
import { BUILDING_IDS } from '../../src/data/ids';
import { BUILDINGS } from '../../src/data/realm/buildings';
import { TICKS_PER_HOUR } from '../../src/data/time';
import { scenario } from './scenario';

/** A late game with nothing waiting to be read: every courier hired and under way, and every building but the last at its height. */
export function fullFleet(arrange?: (realm: ReturnType<typeof scenario>) => void, couriers = HIRING.most) {
  const realm = scenario()
    .level(40)
    .coins(1e9)
    .seasoned()
    .tally('yellowSpringsRuns', 10)
    .ruler({ prestige: 1000 });
  for (const id of BUILDING_IDS) if (id !== 'rebirthWheel') realm.built(id, BUILDINGS[id].maxLevel);
  realm.couriers(couriers);
  arrange?.(realm);
  const game = realm.start();
  game.advance(3 * TICKS_PER_HOUR);
  game.dispatch({ type: 'skipTutorial' });
  for (const scene of game.world.story.scenes) game.play({ type: 'closeScene', scene });
  return game;
}
