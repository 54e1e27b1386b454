import { z } from 'zod';
import { amount, itemId } from '../data/content/language';
import { ITEM_IDS, SKILL_IDS } from '../data/ids';
import { INVENTORY_SLOTS } from '../data/ruler/growth';
import { ITEMS } from '../data/ruler/items';
import { MAX_PROFICIENCY, SKILLS } from '../data/ruler/skills';
import { rulerSchema } from '../ecs/ruler/state';
import { MOST_IN_COLUMN } from '../ecs/travel/components';
import { rulerOf } from '../ecs/travel/party';
import type { World } from '../ecs/world';
import { expToNext } from '../rules/growth';
import { nameProblem, tidyName } from '../rules/names';
import { amountOf } from '../systems/ruler/purses';
import { statOf } from '../systems/stats';
import { section } from './section';

const own = rulerSchema.shape;

/** Written for people and scripts to read, and worked out afresh on loading. */
const derived = z.number().optional();
const label = z.string().optional();

const playerInfoSchema = z.object({
  id: own.id,
  name: own.name
    .refine((name) => !nameProblem(name), { error: 'a name has from 1 to 24 characters', abort: true })
    .overwrite(tidyName),
  level: own.level,
  exp: own.exp,
  expToNext: derived,
  attributes: z.object({
    stamina: amount.max(MOST_IN_COLUMN),
    maxStamina: derived,
    attack: derived,
    defense: derived,
    luck: derived,
    soulPower: own.soulPower,
  }),
  specialAttributes: rulerSchema.pick({ prestige: true, yinde: true, yezhang: true, karma: true }),
  skills: z.array(
    z.object({
      id: z.enum(SKILL_IDS),
      name: label,
      level: derived,
      proficiency: amount.max(MAX_PROFICIENCY),
    }),
  ),
  currency: z.object({ coins: amount, soulCrystals: amount, reputation: amount }),
  inventory: z.object({
    items: z.array(z.object({ id: itemId, name: label, quantity: amount, type: label })),
    capacity: derived,
  }),
});
type PlayerInfo = z.infer<typeof playerInfoSchema>;

function writePlayerInfo(world: World): PlayerInfo {
  const {
    id,
    name,
    level,
    exp,
    soulPower,
    prestige,
    yinde,
    yezhang,
    karma,
    coins,
    crystals,
    reputation,
    skills,
    items,
  } = world.ruler;
  return {
    id,
    name,
    level,
    exp,
    expToNext: expToNext(level),
    attributes: {
      stamina: amountOf(world, 'stamina'),
      maxStamina: statOf(world, 'maxStamina'),
      attack: statOf(world, 'attack'),
      defense: statOf(world, 'defense'),
      luck: statOf(world, 'luck'),
      soulPower,
    },
    specialAttributes: { prestige, yinde, yezhang, karma },
    skills: SKILL_IDS.filter((skill) => skill in skills).map((skill) => ({
      id: skill,
      name: SKILLS[skill].name.zh,
      level: 1,
      proficiency: skills[skill]!,
    })),
    currency: { coins, soulCrystals: crystals, reputation },
    inventory: {
      items: ITEM_IDS.filter((item) => items[item]).map((item) => {
        const { name, kind } = ITEMS[item];
        return {
          id: item,
          name: name.zh,
          quantity: items[item]!,
          type: kind === 'die' || kind === 'supply' ? 'consumable' : kind,
        };
      }),
      capacity: INVENTORY_SLOTS,
    },
  };
}

function readPlayerInfo(world: World, info: PlayerInfo): void {
  const { ruler } = world;
  world.components.Traveller.stamina[rulerOf(world)] = info.attributes.stamina;
  const { id, name, level, exp, attributes, specialAttributes, currency } = info;
  Object.assign(ruler, { id, name, level, exp, soulPower: attributes.soulPower }, specialAttributes);
  Object.assign(ruler, {
    coins: currency.coins,
    crystals: currency.soulCrystals,
    reputation: currency.reputation,
  });
  ruler.skills = Object.fromEntries(info.skills.map((skill) => [skill.id, skill.proficiency]));
  ruler.items = {};
  for (const { id, quantity } of info.inventory.items)
    if (quantity > 0) ruler.items[id] = (ruler.items[id] ?? 0) + quantity;
}

/** The ruler, in the shape that a bare save has too. */
export const playerInfo = section({ schema: playerInfoSchema, write: writePlayerInfo, read: readPlayerInfo });

const restSchema = rulerSchema.pick({
  luck: true,
  carried: true,
  freeSkillsTaken: true,
  seals: true,
  titles: true,
  title: true,
  gear: true,
  held: true,
  strays: true,
  tallies: true,
  flags: true,
  pity: true,
});

/** Whatever of the ruler has no place in `playerInfo`. */
export const ruler = section({
  schema: restSchema,
  write: (world) =>
    Object.fromEntries(Object.entries(world.ruler).filter(([key]) => key in restSchema.shape)) as z.infer<
      typeof restSchema
    >,
  read: (world, data) => void Object.assign(world.ruler, data),
});
