import { BUILDING_IDS, DEPTH_IDS, LANE_IDS, ROAD_IDS, SKILL_IDS, ZONE_IDS } from '../../data/ids';
import { BUILDINGS } from '../../data/realm/buildings';
import { TIER_NAMES } from '../../data/road/routes';
import { TITLE_IDS } from '../../data/ruler/titles';
import { ACHIEVEMENT_IDS } from '../../data/story/achievements';
import { ENDING_IDS } from '../../data/story/endings';
import type { Command, GameEvent } from '../../game';

/** Everything that some bot must be able to reach. */
export const UNLOCKS: readonly string[] = [
  ...ROAD_IDS.map((road) => `road ${road}`),
  ...TIER_NAMES.map((_, tier) => `tier ${tier}`),
  ...LANE_IDS.map((lane) => `way ${lane}`),
  ...DEPTH_IDS.map((depth) => `depth ${depth}`),
  ...ZONE_IDS.slice(1).map((zone) => `zone ${zone}`),
  ...BUILDING_IDS.map((building) => `building ${building} ${BUILDINGS[building].maxLevel}`),
  ...SKILL_IDS.map((skill) => `skill ${skill}`),
  ...TITLE_IDS.map((title) => `title ${title}`),
  ...ACHIEVEMENT_IDS.map((id) => `achievement ${id}`),
  ...ENDING_IDS.map((ending) => `ending ${ending}`),
];

function nameOf(event: GameEvent): string | false | null | undefined {
  switch (event.type) {
    case 'wayTaken':
      return `way ${event.way}`;
    case 'runEnded':
      return event.outcome === 'delivered' && (event.depth ? `depth ${event.depth}` : `road ${event.route}`);
    case 'zoneOpened':
      return `zone ${event.zone}`;
    case 'buildingRaised':
      return `building ${event.building} ${event.level}`;
    case 'skillLearnt':
      return `skill ${event.skill}`;
    case 'titleEarned':
      return `title ${event.title}`;
    case 'achieved':
      return `achievement ${event.id}`;
    case 'storyEnded':
      return `ending ${event.ending}`;
  }
}

export function unlockedBy(events: readonly GameEvent[], command: Command | null): string[] {
  const names = [...events.map(nameOf), command?.type === 'accept' && `tier ${command.tier ?? 0}`];
  return names.filter((name) => typeof name === 'string');
}
