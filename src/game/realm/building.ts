import { z } from 'zod';
import { amount } from '../../data/content/language';
import { BUILDING_IDS, type BuildingId } from '../../data/ids';
import { BUILDINGS } from '../../data/realm/buildings';
import { BUILDING_NAMES } from '../../data/realm/names';
import { COOLDOWN, HASTEN_COST, LAMPS, RANK_LEVELS } from '../../data/realm/numbers';
import { SPECIALISATION_IDS, SPECIALISATIONS } from '../../data/realm/specialisations';
import { ZONES } from '../../data/realm/zones';
import { durationText, TICK_MS } from '../../data/time';
import { buildingOf, cooldownOf, levelOf, specialisationOf } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { lampCost } from '../../rules/buildings';
import {
  blueprintFlag,
  build,
  levelNeeds,
  nextLevelCost,
  specialisationCost,
  specialise,
} from '../../systems/realm/construction';
import { shortenCooldowns } from '../../systems/realm/cooldown';
import { zoneOpen } from '../../systems/realm/zones';
import { pay } from '../../systems/ruler/purses';
import { hasFlag, setFlag } from '../../systems/ruler/tallies';
import { command } from '../command';
import { cannotPay, lacks, refusal, type Refusal } from '../refusal';

const buildingId = z.enum(BUILDING_IDS);

function underMist(world: World, building: BuildingId): Refusal | undefined {
  const { zone } = BUILDINGS[building];
  return zoneOpen(world, zone) ? undefined : refusal('zoneShut', { zone: ZONES[zone].name });
}

function cooling(world: World, building: BuildingId): Refusal | undefined {
  const endsAt = cooldownOf(world, buildingOf(world, building));
  if (endsAt === null) return undefined;
  return refusal('onCooldown', {
    name: BUILDING_NAMES[building],
    time: durationText((endsAt - world.tick) * TICK_MS[world.pace]),
  });
}

/** Level 1 puts the building up. */
const buildCommand = command(
  'build',
  { building: buildingId, level: amount },
  {
    refuse(world, { building, level }): Refusal | undefined {
      const [name, now] = [BUILDING_NAMES[building], levelOf(world, building)];
      if (now === BUILDINGS[building].maxLevel) return refusal('topLevel', { name });
      if (level !== now + 1) return refusal('notNextLevel', { name, level: now });
      return (
        underMist(world, building) ??
        lacks(world, levelNeeds(building, level)) ??
        cooling(world, building) ??
        cannotPay(world, nextLevelCost(world, building))
      );
    },
    run: (world, { building }) => build(world, building),
    offers: (world) => BUILDING_IDS.map((building) => ({ building, level: levelOf(world, building) + 1 })),
  },
);

/** `endsAt` is the end of the cooldown as the player saw it, so that one order spends one crystal. */
const hasten = command(
  'hasten',
  { building: buildingId, endsAt: amount.optional() },
  {
    refuse(world, { building, endsAt }): Refusal | undefined {
      const now = cooldownOf(world, buildingOf(world, building));
      if (now === null) return refusal('notCooling', { name: BUILDING_NAMES[building] });
      return (endsAt ?? now) === now ? cannotPay(world, HASTEN_COST) : refusal('alreadyDone');
    },
    run(world, { building }): void {
      pay(world, HASTEN_COST, 'building');
      shortenCooldowns(world, [buildingOf(world, building)!], COOLDOWN.perCrystal);
    },
    offers: (world) =>
      BUILDING_IDS.map((building) => ({
        building,
        endsAt: cooldownOf(world, buildingOf(world, building)) ?? undefined,
      })),
  },
);

const specialiseCommand = command(
  'specialise',
  { specialisation: z.enum(SPECIALISATION_IDS) },
  {
    refuse(world, { specialisation }): Refusal | undefined {
      const { building } = SPECIALISATIONS[specialisation];
      if (specialisationOf(world, building) === specialisation) return refusal('unchanged');
      return (
        lacks(world, [{ type: 'building', building, at: RANK_LEVELS[0] }]) ??
        cannotPay(world, specialisationCost(world, building))
      );
    },
    run: (world, { specialisation }) => specialise(world, specialisation),
    offers: () => SPECIALISATION_IDS.map((specialisation) => ({ specialisation })),
  },
);

const buyBlueprint = command(
  'buyBlueprint',
  { building: buildingId },
  {
    refuse(world, { building }): Refusal | undefined {
      const reputation = BUILDINGS[building].blueprint;
      if (!reputation) return refusal('noBlueprint', { name: BUILDING_NAMES[building] });
      if (hasFlag(world, blueprintFlag(building)) || levelOf(world, building) > 0)
        return refusal('alreadyDone');
      return underMist(world, building) ?? cannotPay(world, { reputation });
    },
    run(world, { building }): void {
      pay(world, { reputation: BUILDINGS[building].blueprint }, 'building');
      setFlag(world, blueprintFlag(building));
      world.emit({ type: 'blueprintBought', building });
    },
    offers: () =>
      BUILDING_IDS.filter((building) => BUILDINGS[building].blueprint).map((building) => ({ building })),
  },
);

const lightLamp = command(
  'lightLamp',
  { lamp: amount },
  {
    refuse(world, { lamp }): Refusal | undefined {
      if (world.realm.lamps === LAMPS.most) return refusal('allLampsLit');
      if (lamp !== world.realm.lamps + 1) return refusal('alreadyDone');
      return (
        lacks(world, [{ type: 'building', building: 'yanwangHall', at: LAMPS.hall }]) ??
        cannotPay(world, lampCost(lamp))
      );
    },
    run(world, { lamp }): void {
      pay(world, lampCost(lamp), 'building');
      world.realm.lamps = lamp;
      world.emit({ type: 'lampLit', lamp });
    },
    offers: (world) => [{ lamp: world.realm.lamps + 1 }],
  },
);

export const BUILDING_COMMANDS = [buildCommand, hasten, specialiseCommand, buyBlueprint, lightLamp];
