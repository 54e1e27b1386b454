/** What the picture of the world is drawn from, gathered from the features' own views. */
import type { WeatherId } from '../data/fleet/weather';
import type { BuildingId, DepthId } from '../data/ids';
import type { PiecePlace } from '../data/pieces/types';
import type { Phase } from '../ecs/road/state';
import type { World } from '../ecs/world';
import type { Spot } from '../rules/board';
import { isBroken } from '../systems/road/mending';
import { phaseOf } from '../systems/road/situation';
import type { Command } from './commands';
import { fleetBoard, lanterns } from './fleet/lanterns';
import { dieView, landingsView, worksView, type WorkView } from './pieces/views/build';
import { charmView, type CharmView } from './pieces/views/charms';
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
import { groundView, ployView, type GroundView, type PloyView } from './ventures/views/ground';

export { inFork, lanesOf, spotOf } from '../rules/board';

export interface RunPicture {
  spot: Spot;
  phase: Phase;
  depth: DepthId | null;
  skirmish: boolean;
  maxHealth: number;
  souls: SoulView[];
  /** Where the number on each face would land the next roll, unless a way has to be chosen first. */
  ahead: { spot: Spot; number: number }[];
  /** Where the roll in hand can land, and the command that takes it there. */
  landings: { spot: Spot; nudge: number; command: Command }[];
  enemies: EnemyView[];
  ground: GroundView | null;
  ploy: PloyView | null;
}

export interface WorldPicture extends ReturnType<typeof storyStage> {
  tiles: TileView[];
  /** Each with the couriers' landings on its tile, as `landingsView` counts them. */
  works: (WorkView & { landings: number })[];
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
  const options =
    nudged ??
    forkView(world)?.ways.map(({ landing, take }) => ({ tile: landing, nudge: 0, land: take })) ??
    [];
  return options.flatMap(({ tile, nudge, land }) =>
    tile ? [{ spot: tile, nudge, command: land.command }] : [],
  );
}

function ahead(world: World): RunPicture['ahead'] {
  const { faces } = dieView(world);
  return (rollView(world)?.ahead ?? []).flatMap((spot, index) =>
    spot ? { spot, number: faces[index].number } : [],
  );
}

function works(world: World): WorldPicture['works'] {
  const counts = landingsView(world);
  return worksView(world).map((work) => ({
    ...work,
    landings: counts.find(({ route, place }) => route === work.route && place === work.place)?.landings ?? 0,
  }));
}

/** A combination or a clause has no place. */
export type CharmPicture = CharmView & { place: PiecePlace | null; picture?: string };

export function charmPicture(world: World, id: string): CharmPicture {
  const { place = null, picture } = world.content.pieceById.get(id) ?? {};
  return { ...charmView(world, id), place, picture };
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
    ahead: ahead(world),
    landings: landings(world),
    enemies: fightView(world)?.enemies ?? [],
    ground: groundView(world),
    ploy: ployView(world),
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
    works: works(world),
    run: runPicture(world),
    buildings: Object.fromEntries(sites.map((site) => [site.id, site])) as Record<BuildingId, Site>,
    lamps,
    karma: world.ruler.karma,
    finale: world.story.scenes.includes('ending'),
    weather: lanterns(world).weather,
  };
}
