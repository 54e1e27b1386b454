import { GEAR_SLOTS, SEAL_COLOURS, SKILL_IDS } from '../../data/ids';
import { GEAR } from '../../data/ruler/gear';
import { GROWTH, SEALS, VIGOR_PILL, type GrowingStat } from '../../data/ruler/growth';
import { ITEMS } from '../../data/ruler/items';
import { SKILLS } from '../../data/ruler/skills';
import { TITLES } from '../../data/ruler/titles';
import { fill, t } from '../../data/text';
import { STATS } from '../../data/vocabulary';
import type { Ruler } from '../../ecs/ruler/state';
import { attributeAt, compound } from '../../rules/growth';
import type { Bonus } from '../system';

const LEVEL = t('{level} 级', 'Level {level}');
const SEVERAL = t('{name} ×{count}', '{name} ×{count}');
const FORTUNE = t('成就与奇遇', 'Achievements and hidden events');

function levelBonus({ level }: Ruler): Bonus {
  const stats = Object.keys(GROWTH) as GrowingStat[];
  return {
    name: fill(LEVEL, { level }),
    modifiers: stats.map((stat) => ({ stat, add: attributeAt(stat, level) - STATS[stat].base })),
  };
}

function luckBonus({ level, luck }: Ruler): Bonus {
  return {
    name: FORTUNE,
    modifiers: [{ stat: 'luck', add: Math.min(luck, GROWTH.luck.max - attributeAt('luck', level)) }],
  };
}

function pillBonus({ tallies }: Ruler): Bonus {
  return {
    name: ITEMS.pill_vigor.name,
    modifiers: [{ stat: 'maxStamina', add: (tallies.vigorPills ?? 0) * VIGOR_PILL.stamina }],
  };
}

function sealBonuses({ seals }: Ruler): Bonus[] {
  return SEAL_COLOURS.filter((colour) => seals[colour] > 0).map((colour) => ({
    name: fill(SEVERAL, { name: SEALS[colour].name, count: seals[colour] }),
    modifiers: SEALS[colour].each.map(({ stat, times = 1 }) => ({
      stat,
      times: compound(times, seals[colour]),
    })),
  }));
}

export function rulerBonuses(ruler: Ruler): Bonus[] {
  return [
    levelBonus(ruler),
    luckBonus(ruler),
    pillBonus(ruler),
    ...GEAR_SLOTS.flatMap((slot) => (ruler.gear[slot] ? [GEAR[ruler.gear[slot]]] : [])),
    ...SKILL_IDS.filter((skill) => skill in ruler.skills).map((skill) => ({
      modifiers: [],
      ...SKILLS[skill],
    })),
    ...ruler.titles.map((title) => TITLES[title]),
    ...sealBonuses(ruler),
  ];
}
