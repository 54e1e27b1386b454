import type { DepthId, RoadId, SpeakerId } from '../../../data/ids';
import { BOWL, FLIGHT } from '../../../data/ventures/numbers';
import type { TerrainId, Venture } from '../../../data/ventures/types';
import type { StatId } from '../../../data/vocabulary';
import type { World } from '../../../ecs/world';
import { compound } from '../../../rules/growth';
import { mightOf } from '../../../rules/ventures/ploys';
import { carriedDown } from '../../../systems/ventures/descents';
import {
  bowlsFor,
  depthBelow,
  floorAt,
  hoardOf,
  missionDue,
  missionRoad,
  missionsOf,
} from '../../../systems/ventures/plans';
import { choice, type Choice } from '../../choice';

/** A floor or a mission, before it is begun. */
export interface VentureCard extends Pick<Venture, 'id' | 'name' | 'about' | 'line' | 'signs'> {
  rule: TerrainId | null;
  /** Those that 孟婆 has poured for it, and what they would do together. */
  bowls: number;
  eased: { stat: StatId; times: number }[];
}

export function ventureCard(world: World, venture: Venture, bowls = bowlsFor(world, venture)): VentureCard {
  const { id, name, about, line, signs, terrain } = venture;
  const eased = BOWL.modifiers.map(({ stat, times = 1 }) => ({ stat, times: compound(times, bowls) }));
  return { id, name, about, line, signs, rule: terrain?.rule ?? null, bowls, eased };
}

export interface MissionView extends VentureCard {
  giver: SpeakerId;
  road: RoadId;
  /** Which of its chapter's runs it is, from 1, and how many there are. */
  wave: number;
  waves: number;
}

/** The chapter's own run, while it is posted. Any contract accepted carries it, unless that is `ordinary`. */
export function missionView(world: World): MissionView | null {
  const mission = missionDue(world);
  if (!mission) return null;
  const all = missionsOf(mission.chapter);
  return {
    ...ventureCard(world, mission),
    giver: mission.giver,
    road: missionRoad(world),
    wave: all.indexOf(mission) + 1,
    waves: all.length,
  };
}

export interface HaulView {
  /** What `goOn` banks, or what the defeat has lost. */
  haul: number;
  /** Floors on this health bar so far, and at most. */
  floors: number;
  most: number;
  /** Going on down: the share of health and the might that it would begin with, and the haul if it is won. */
  deeper: {
    venture: VentureCard;
    depth: DepthId;
    health: number;
    might: number;
    haul: number;
    descend: Choice;
  } | null;
}

/** On the receipt of a floor of the story. */
export function haulView(world: World): HaulView | null {
  const { run } = world.road;
  if (!run?.receipt || !run.depth || run.depth === 'rift' || world.descent) return null;
  const [{ haul, flight }, depth] = [run.venture!, depthBelow(world)];
  const { health, count } = carriedDown(world);
  return {
    haul,
    floors: flight + 1,
    most: FLIGHT.stakes.length,
    deeper: depth
      ? {
          venture: ventureCard(world, floorAt(world, depth)),
          depth,
          health,
          might: mightOf(count),
          haul: haul + hoardOf(world, flight + 1),
          descend: choice(world, { type: 'descend', depth }),
        }
      : null,
  };
}

/** On the receipt of a floor or a mission that was lost: the same, with the bowl that has been poured for the next try. */
export function bowlView(world: World): VentureCard | null {
  const { venture, receipt } = world.road.run ?? {};
  if (!venture || !receipt || receipt.outcome === 'delivered' || world.descent) return null;
  return ventureCard(world, world.content.ventureById.get(venture.id)!);
}
