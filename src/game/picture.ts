/** What the picture of the world is drawn from, gathered from the features' own views. */
import type { WeatherId } from '../data/fleet/weather';
import type { BuildingId, DepthId } from '../data/ids';
import type { Phase } from '../ecs/road/state';
import type { World } from '../ecs/world';
import type { Spot } from '../rules/board';
import { isBroken } from '../systems/road/mending';
import { phaseOf } from '../systems/road/situation';
import { fleetBoard, lanterns } from './fleet/lanterns';
import { worksView, type WorkView } from './pieces/views/build';
import { realmMap, type Site } from './realm/views/map';
import {
  boardView,
  fightView,
  forkView,
  landView,
  rollView,
  runView,
  type EnemyView,
  type SoulView,
  type TileView,
} from './road/views';
import { storyStage } from './story/views';

export { inFork, lanesOf, spotOf } from '../rules/board';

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

export interface WorldPicture extends ReturnType<typeof storyStage> {
  tiles: TileView[];
  works: WorkView[];
  run: RunPicture | null;
  buildings: Record<BuildingId, Pick<Site, 'level' | 'open' | 'ready'>>;
  lamps: number;
  weather: WeatherId;
  karma: number;
  /** The ending has been reached, and its scene not yet watched. */
  finale: boolean;
}

function landings(world: World): RunPicture['landings'] {
  const nudged = landView(world)?.landings.filter(({ land }) => !land.refusal);
  const options = nudged ?? forkView(world)?.ways.map(({ landing }) => ({ tile: landing, nudge: 0 })) ?? [];
  return options.flatMap(({ tile, nudge }) => (tile ? [{ spot: tile, nudge }] : []));
}

function runPicture(world: World): RunPicture | null {
  const run = runView(world);
  if (!run) return null;
  const phase = phaseOf(world);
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

/** The run's own deal, and the fleet's on every other road. */
function tiles(world: World): TileView[] {
  const own = boardView(world);
  const walked = new Set(own.map(({ route }) => route));
  const others = fleetBoard(world).filter(({ route }) => !walked.has(route));
  return [...own, ...others.map((tile) => ({ ...tile, broken: isBroken(world, tile) }))];
}

export function worldPicture(world: World): WorldPicture {
  const { sites, lamps } = realmMap(world);
  return {
    ...storyStage(world),
    tiles: tiles(world),
    works: worksView(world),
    run: runPicture(world),
    buildings: Object.fromEntries(sites.map((site) => [site.id, site])) as Record<BuildingId, Site>,
    lamps,
    karma: world.ruler.karma,
    finale: world.story.scenes.includes('ending'),
    weather: lanterns(world).weather,
  };
}
