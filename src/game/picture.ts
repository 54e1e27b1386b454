/** What the picture of the world is drawn from, gathered from the features' own views. */
import { BUILDING_IDS, type BuildingId, type DepthId } from '../data/ids';
import { levelOf } from '../ecs/realm/buildings';
import type { Phase } from '../ecs/road/state';
import type { World } from '../ecs/world';
import type { Spot } from '../rules/board';
import { boardView, fightView, forkView, landView, rollView, runView, type EnemyView, type SoulView, type TileView } from './road/views';
import { storyStage } from './story/views';

export { soulView } from './road/views/souls';

export interface RunPicture {
  spot: Spot;
  phase: Phase;
  depth: DepthId | null;
  skirmish: boolean;
  maxHealth: number;
  souls: SoulView[];
  /** Where each face of the next roll would land, unless a way has to be chosen first. */
  ahead: (Spot | null)[];
  /** Where the roll in hand can land. */
  landings: { spot: Spot; nudge: number }[];
  enemies: EnemyView[];
}

export interface BuildingPicture {
  level: number;
  /** Its zone is not open yet. */
  misted: boolean;
  /** It has something to collect. */
  ready: boolean;
}

export interface WorldPicture extends ReturnType<typeof storyStage> {
  tiles: TileView[];
  run: RunPicture | null;
  buildings: Record<BuildingId, BuildingPicture>;
  karma: number;
}

function landings(world: World): RunPicture['landings'] {
  const nudged = landView(world)?.landings.filter(({ land }) => !land.refusal);
  const options = nudged ?? forkView(world)?.ways.map(({ landing }) => ({ tile: landing, nudge: 0 })) ?? [];
  return options.flatMap(({ tile, nudge }) => (tile ? [{ spot: tile, nudge }] : []));
}

function runPicture(world: World): RunPicture | null {
  const run = runView(world);
  if (!run) return null;
  const { phase } = world.road.run!;
  return {
    spot: run.spot,
    phase,
    depth: run.depth,
    skirmish: run.errand === 'skirmish',
    maxHealth: run.maxHealth,
    souls: phase === 'receipt' ? [] : run.cargo,
    ahead: rollView(world)?.ahead ?? [],
    landings: landings(world),
    enemies: fightView(world)?.enemies ?? [],
  };
}

export function worldPicture(world: World): WorldPicture {
  const buildings = BUILDING_IDS.map((id) => [id, { level: levelOf(world, id), misted: false, ready: false }]);
  return {
    ...storyStage(world),
    tiles: boardView(world),
    run: runPicture(world),
    buildings: Object.fromEntries(buildings) as WorldPicture['buildings'],
    karma: world.ruler.karma,
  };
}
