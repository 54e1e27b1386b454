import { PURSES, type Purse } from '../../src/data/effects';
import { GRADE_DEFS } from '../../src/data/road/souls';
import { GEAR, SLOT_NAMES } from '../../src/data/ruler/gear';
import {
  CAPS,
  EXP_PER_LEVEL,
  FREE_SKILL_EVERY,
  GROWTH,
  INVENTORY_SLOTS,
  MAX_LEVEL,
  SEAL_EVERY,
  SEALS,
  SEALS_PER_COLOUR,
  type GrowingStat,
} from '../../src/data/ruler/growth';
import { ITEMS } from '../../src/data/ruler/items';
import { SKILLS, type SkillDef } from '../../src/data/ruler/skills';
import { TITLES } from '../../src/data/ruler/titles';
import { ACHIEVEMENTS } from '../../src/data/story/achievements';
import { DAILIES } from '../../src/data/story/dailies';
import { STATS } from '../../src/data/vocabulary';
import { attributeAt } from '../../src/rules/growth';
import { both, cost, effects, modifiers, needs, number, table } from './words';

const LEVELS = [1, 10, 30, 60, MAX_LEVEL];
const CAPPED: Purse[] = ['soulPower', 'prestige', 'yinde', 'yezhang', 'karma'];

function casting({ casting: cast }: SkillDef): string {
  if (!cast) return 'passive';
  const wait =
    cast.cooldown === 'run' ? ', once a run' : cast.cooldown ? `, then ${cast.cooldown} rounds` : '';
  return `${cast.soulPower} soul power${wait}`;
}

export const RULER = `
## The ruler

The next level takes ${number(EXP_PER_LEVEL)} × your level in experience. Gear, skills and titles add on top of what levels give. Achievements and hidden events bring Luck up to ${GROWTH.luck.max}.

${table(
  ['At level', ...LEVELS.map(String)],
  (Object.keys(GROWTH) as GrowingStat[]).map((stat) => [
    both(STATS[stat].name),
    ...LEVELS.map((level) => attributeAt(stat, level)),
  ]),
)}

The most that can be held: ${CAPPED.map((purse) => `${PURSES[purse].en} ${number(CAPS[purse]!)}`).join(', ')}.

Every ${SEAL_EVERY} levels you take a seal. Seals of a colour multiply, up to ${SEALS_PER_COLOUR} of them.

${table(
  ['Seal', 'Each gives'],
  Object.values(SEALS).map((seal) => [both(seal.name), modifiers(seal.each)]),
)}

Every title earned counts, whichever is worn.

${table(
  ['Title', 'From', 'Gives'],
  Object.values(TITLES).map((title) => [
    both(title.name),
    title.level ? `level ${title.level}` : 'an achievement',
    modifiers(title.modifiers),
  ]),
)}

## Skills

The first skill is free, and so is one more every ${FREE_SKILL_EVERY} levels. A book waives both cost and prerequisite. Proficiency, in percent, grows with use. ${STATS.activeSlots.base} active skills can be carried at once.

${table(
  ['Skill', 'Effect', 'To cast', 'Needs', 'Costs'],
  Object.values(SKILLS).map((skill) => [
    both(skill.name),
    skill.about.en,
    casting(skill),
    needs(skill.needs),
    cost(skill.cost),
  ]),
)}

## Gear and supplies

The inventory has ${INVENTORY_SLOTS} slots. A reward that does not fit is held until there is room.

${table(
  ['Gear', 'Slot', 'Grade', 'Gives'],
  Object.values(GEAR).map((gear) => [
    both(gear.name),
    SLOT_NAMES[gear.slot].en,
    GRADE_DEFS[gear.grade].name.en,
    modifiers(gear.modifiers),
  ]),
)}

${table(
  ['Supply', 'Effect', 'List price'],
  Object.values(ITEMS)
    .filter((item) => item.kind === 'supply')
    .map((item) => [both(item.name), item.about.en, item.price]),
)}
`;

export const GOALS = `
## Dailies and achievements

Dailies start again at the device's midnight.

${table(
  ['Daily', 'Task', 'Reward'],
  Object.values(DAILIES).map((daily) => [both(daily.name), daily.task.en, effects(daily.rewards)]),
)}

${table(
  ['Achievement', 'Needs', 'Reward'],
  Object.values(ACHIEVEMENTS).map(({ name, goals, rewards, boon }) => [
    both(name),
    needs(goals),
    `${effects(rewards)}${boon ? `. ${boon.en}` : ''}`,
  ]),
)}
`;
