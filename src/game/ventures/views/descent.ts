import type { FigureDef } from '../../../data/content/figure';
import { tally } from '../../../systems/ruler/tallies';
import type { DepthId } from '../../../data/ids';

import { STAIRS, type Stairs, type StairsId, type StartingDieId } from '../../../data/ventures/descent';
import type { Edict } from '../../../data/ventures/types';
import type { Descent } from '../../../ecs/ventures/state';
import type { World } from '../../../ecs/world';
import { floorAt, floorReached, mended, nextDepth, stairsOpen } from '../../../systems/ventures/plans';
import { choice, type Choice } from '../../choice';
import { ventureCard, type VentureCard } from './cards';

export interface StairsView extends Pick<Stairs, 'name' | 'line'> {
  id: StairsId;
  descend: Choice;
}

export interface DescentView {
  seed: number;
  die: StartingDieId;
  /** Those that hold. */
  edicts: readonly Edict[];
  /** The floor reached, from 1, and the floors beaten. */
  floor: number;
  beaten: number;
  outcome: Descent['outcome'];
  /** Between floors, as shares of full health: what the ruler has, and will have at the foot of the stairs. */
  health: number;
  mended: number;
  /** The floor that comes next, and the ways down to it. The first has no stairs to choose. */
  next: {
    venture: VentureCard;
    depth: DepthId;
    warden: string;
    figure?: FigureDef;
    descend: Choice;
    stairs: StairsView[];
  } | null;
  taken: StairsId[];
}

/** Null in the story. */
export function descentView(world: World): DescentView | null {
  if (!world.descent) return null;
  const { die, outcome, health, stairs } = world.descent;
  const depth = outcome ? undefined : nextDepth(world);
  const floor = depth && floorAt(world, depth);
  return {
    seed: world.seed,
    die,
    edicts: world.content.edicts.slice(0, world.story.edict),
    floor: floorReached(world),
    beaten: tally(world, 'depthsCleared') - 1,
    outcome,
    health,
    mended: mended(world, health),
    next: floor
      ? {
          venture: ventureCard(world, floor),
          depth,
          warden: floor.warden,
          figure: world.content.enemyById.get(floor.warden)!.figure,
          descend: choice(world, { type: 'descend', depth }),
          stairs: stairsOpen(world).map((id) => {
            const { name, line } = STAIRS[id];
            return { id, name, line, descend: choice(world, { type: 'descend', depth, stairs: id }) };
          }),
        }
      : null,
    taken: [...stairs],
  };
}
