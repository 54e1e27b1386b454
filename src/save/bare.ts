import { SKILL_IDS } from '../data/ids';
import { CAPS } from '../data/ruler/growth';
import { SKILLS } from '../data/ruler/skills';
import { TITLE_IDS, TITLES } from '../data/ruler/titles';
import { newRuler } from '../ecs/ruler/state';
import type { World } from '../ecs/world';
import type { Content } from '../rules/content';
import { seedFrom } from '../rules/digest';
import { attributeAt } from '../rules/growth';
import { createWorld } from '../systems/creation';
import { earnTitle } from '../systems/ruler/levels';
import { react } from '../systems/schedule';
import { forgetStats, statOf } from '../systems/stats';
import { adoptQuests } from './bareQuests';
import { checked } from './checked';
import { metaSchema, newMeta, type Meta } from './meta';
import { playerInfo } from './player';
import { adoptBuildings } from './realm';

function adoptRuler(bare: unknown, content: Content): World {
  const info = checked(playerInfo.schema, bare, 'playerInfo');
  const world = createWorld({
    seed: seedFrom(info.id),
    pace: 'standard',
    ruler: newRuler(info.id, info.name, 'ghost_claw'),
    content,
  });
  const { ruler } = world;
  playerInfo.read(world, info);
  const surplusLuck = Math.floor(info.attributes.luck ?? 0) - attributeAt('luck', ruler.level);
  ruler.luck = Math.max(0, Math.min(CAPS.luck!, surplusLuck));
  ruler.carried = SKILL_IDS.filter((skill) => skill in ruler.skills && SKILLS[skill].casting).slice(
    0,
    statOf(world, 'activeSlots'),
  );
  if (ruler.yezhang > 0) ruler.tallies.sinsEver = ruler.yezhang;
  for (const title of TITLE_IDS)
    if (ruler.level >= (TITLES[title].level ?? Infinity)) earnTitle(world, title);
  return world;
}

/** Its `lastSave` is left behind, so that no time is caught up. */
function adoptMeta({ settings, timestamps }: Record<string, unknown>): Meta {
  const fresh = newMeta();
  const meta = checked(metaSchema, {
    ...fresh,
    settings: { ...fresh.settings, ...(settings as object) },
    timestamps: { ...fresh.timestamps, ...(timestamps as object) },
  });
  return { ...meta, timestamps: { ...meta.timestamps, lastSave: null } };
}

/** Makes a game from a bare save: one with a ruler, buildings and quests, and no version, seed or run. */
export function adoptBareSave(bare: Record<string, unknown>, content: Content): { world: World; meta: Meta } {
  const world = adoptRuler(bare.playerInfo, content);
  adoptBuildings(world, bare.buildings);
  forgetStats(world);
  adoptQuests(world, bare.quests);
  const meta = adoptMeta(bare);
  world.story.played.ms = meta.timestamps.totalPlayTime;
  world.outbox.length = 0;
  react(world);
  world.outbox.length = 0;
  return { world, meta };
}
