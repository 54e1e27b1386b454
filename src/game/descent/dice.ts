import { STARTING_DIE_IDS, type StartingDieId } from '../../data/ventures/descent';
import { startingBuild } from '../../systems/ventures/longDescent';
import { newWorld } from '../newWorld';
import { dieView, type DieView } from '../pieces/views/build';

/** The dice that a Long Descent or a new life can start with. It needs no game. */
export function startingDice(): (DieView & { id: StartingDieId })[] {
  const world = newWorld({ name: 'dice', seed: 0, mode: 'descent' });
  return STARTING_DIE_IDS.map((id) => {
    world.pieces.build = startingBuild(id);
    return { id, ...dieView(world) };
  });
}
