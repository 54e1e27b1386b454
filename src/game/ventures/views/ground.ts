import type { DepthId } from '../../../data/ids';
import { FACES } from '../../../data/road/numbers';
import type { Text } from '../../../data/text';
import type { SignId } from '../../../data/ventures/signs';
import type { Floor } from '../../../data/ventures/types';
import { sheetOf } from '../../../ecs/travel/enemies';
import { tilesOf } from '../../../ecs/travel/tiles';
import type { World } from '../../../ecs/world';
import { spotOf, type Spot } from '../../../rules/board';
import { STEERINGS, type Stand, type Steering } from '../../../rules/ventures/footing';
import { harmIn, isFloor, markAt, ruleOf } from '../../../rules/ventures/ground';
import { forceUnder, grudgeShare, mightOf, peakOf, ployRound } from '../../../rules/ventures/ploys';
import { waterAfter } from '../../../rules/ventures/terraces';
import { isVeiled, rulerSquare, rulerStand, runOf } from '../../../systems/road/situation';
import { rulerStats } from '../../../systems/stats';
import { countOn } from '../../../systems/travel/count';
import { facesLeft, isHushed } from '../../../systems/ventures/terrain';
import { ployOf, wardenOf } from '../../../systems/ventures/wardens';
import { kindView, type KindView } from '../../road/views/kinds';
import { ventureCard, type VentureCard } from './cards';
import { ployLines } from './ployLines';

/** The rule of the board on the run under way. What it puts on each tile is in that tile's view. */
export interface GroundView extends VentureCard {
  depth: DepthId | null;
  /** Where the ruler came in. Tiles before it are never walked. */
  start: number;
  /** From 1. */
  turn: number;
  pawn: { sign: SignId; spot: Spot } | null;
  /** The rule's two numbers, and the tiles that its marks will come round to as this turn ends. */
  pace: number;
  slack: number;
  due: Spot[];
  veiled: boolean;
  /** What has been spoken, and the faces cut off the die. */
  spoken: Steering[];
  cut: number[];
  /** Stones carried or shades following, and the terraces that the water covers. Null under other rules. */
  burden: number | null;
  water: number | null;
  /** The names of the wrongly judged who wait here. */
  haunts: Text[];
  /** For a floor: the share that the board has added to its warden's health, and what the count multiplies blows on it by. */
  warden: (KindView & { id: string; grudge: number; might: number }) | null;
  /** Not yet banked. */
  haul: number;
}

function dueSpots(world: World, stand: Stand): Spot[] {
  const next = { ...stand, footing: { ...stand.footing, turn: stand.footing.turn + 1 } };
  return tilesOf(world, world.parties.ruler).flatMap(({ route, lane, place }) =>
    markAt(next, place) ? { route, lane, place } : [],
  );
}

export function groundView(world: World): GroundView | null {
  const stand = rulerStand(world);
  if (!stand) return null;
  const [{ ground, footing, terrain }, party] = [stand, world.parties.ruler];
  const [{ venture }, { bowls, haunts, haul }] = [ground, runOf(world).venture!];
  const [{ route, lane }, card] = [rulerSquare(world), ventureCard(world, venture, bowls)];
  const place = Math.max(0, Math.min(ground.length, ruleOf(ground).pawn?.(stand) ?? 0));
  const floor = isFloor(venture) ? venture : null;
  return {
    ...card,
    depth: floor?.depth ?? null,
    start: floor?.start ?? 0,
    turn: footing.turn + 1,
    pawn: venture.signs.pawn
      ? { sign: venture.signs.pawn, spot: spotOf(route, lane ?? 'wild', place) }
      : null,
    pace: terrain.pace,
    slack: terrain.slack,
    due: card.rule === 'turning' || card.rule === 'patrol' ? dueSpots(world, stand) : [],
    veiled: isVeiled(world),
    spoken: STEERINGS.filter((way) => isHushed(world, party, party.entity, way)),
    cut: FACES.filter((face) => !facesLeft(world, party, party.entity).includes(face)),
    burden: card.rule === 'load' || card.rule === 'haunting' ? footing.memo : null,
    water: card.rule === 'tide' ? waterAfter(footing.turn, terrain.pace) : null,
    haunts: haunts.map((life) => world.content.lifeById.get(life)!.name),
    warden: floor && {
      ...kindView(world, floor.warden),
      id: floor.warden,
      grudge: grudgeShare(footing.grudge),
      might: mightOf(countOn(world, party.entity)),
    },
    haul,
  };
}

/** What the meter adds to a round: health lost by the ruler, health regained by the warden, and where the meter will stand. */
export interface PloyOutlook {
  harm: number;
  mend: number;
  meter: number;
}

export interface PloyView {
  /** The warden's id in the fight. */
  enemy: number;
  name: Text;
  phase: number;
  /** How it works in this phase, a sentence to each part. */
  lines: Text[];
  meter: number;
  full: number;
  /** Whether this round is its peak, and what it multiplies the ruler's blows by. */
  peaks: boolean;
  force: number;
  /** Unless the warden turns or falls first. */
  attacking: PloyOutlook;
  guarding: PloyOutlook;
}

/** The meter of the warden in the fight under way. */
export function ployView(world: World): PloyView | null {
  const party = world.parties.ruler;
  const ploy = ployOf(world, party, party.entity);
  if (!ploy) return null;
  const [{ meter, phase }, warden] = [
    world.components.Footing[party.entity],
    wardenOf(world, party, party.entity),
  ];
  function outlook(guards: boolean): PloyOutlook {
    const round = ployRound(ploy!, meter, guards);
    const mend = Math.round(round.mend * sheetOf(world, warden).maxHealth);
    return { harm: harmIn(rulerStats(world), round.harm), mend, meter: round.meter };
  }
  return {
    enemy: world.components.Fighter.number[warden],
    name: (party.ground!.venture as Floor).ploy!.name,
    phase,
    lines: ployLines(ploy, rulerStats(world)),
    meter,
    full: ploy.full,
    peaks: peakOf(ploy, meter) !== undefined,
    force: forceUnder(ploy, meter),
    attacking: outlook(false),
    guarding: outlook(true),
  };
}
