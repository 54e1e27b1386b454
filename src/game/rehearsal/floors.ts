import type { DepthId } from '../../data/ids';
import { layTiles } from '../../ecs/travel/tiles';
import type { World } from '../../ecs/world';
import { charmsWorn, type Build } from '../../rules/pieces/build';
import { squareAt } from '../../rules/squares';
import { dealGround, floorTiles } from '../../rules/ventures/ground';
import { escortOf } from '../../systems/road/situation';
import { statOf } from '../../systems/stats';
import { beginTrip } from '../../systems/travel/trips';
import { fire } from '../../systems/triggers';
import { bringDown, carriedDown } from '../../systems/ventures/descents';
import { bowlsFor, floorAt, hauntsFor } from '../../systems/ventures/plans';
import { setFoot } from '../../systems/ventures/terrain';
import { SCOUTS_A_DEAL, understudies, type Prospect } from './runs';
import { sendScouts } from './scouts';
import type { Taste } from './steering';

export interface FloorIdea {
  depth: DepthId;
  taste: Taste;
  build?: Build;
  /** Whether it begins with full health and no count, and not with what the ruler would bring down just now. */
  fresh?: boolean;
  deals: number;
}

/** How a floor that has not begun would go, over tiles not yet dealt. */
export function rehearseFloor(
  world: World,
  { depth, taste, build = world.pieces.build, fresh, deals }: FloorIdea,
): Prospect {
  const floor = floorAt(world, depth);
  const undertaking = { venture: floor, bowls: bowlsFor(world, floor) };
  const trial = understudies(world, {
    build,
    souls: [],
    plan: 'descent',
    tier: 0,
    clause: null,
    taste,
    undertaking,
  });
  const { stage, party } = trial;
  const { Traveller } = stage.components;
  let turns = 0;
  for (let deal = 0; deal < deals; deal++) {
    party.ground = dealGround(floor, 'descent', deal, hauntsFor(world, floor).length);
    layTiles(stage, party, floorTiles(world.content, party.ground, charmsWorn(world.content, build, null)));
    turns += sendScouts(trial, SCOUTS_A_DEAL, deal, (scout) => {
      beginTrip(stage, party, scout, squareAt('descent', null, floor.start ?? 0));
      Traveller.cargo[scout] = statOf(world, 'cargo');
      Traveller.stamina[scout] = escortOf(world).stamina;
      Traveller.loot[scout] = 0;
      setFoot(stage, party, scout);
      if (!fresh) bringDown(stage, scout, carriedDown(world));
      fire(stage, party, scout, party.kit.hooks.setOut);
    });
  }
  return trial.prospect(deals * SCOUTS_A_DEAL, turns);
}
