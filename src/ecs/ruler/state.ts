import { z } from 'zod';
import { amount, itemId, keyOf } from '../../data/content/language';
import { GEAR_IDS, GEAR_SLOTS, GRADES, SEAL_COLOURS, SKILL_IDS } from '../../data/ids';
import { CAPS, MAX_LEVEL, SEALS_PER_COLOUR, START } from '../../data/ruler/growth';
import { MAX_PROFICIENCY, SKILLS, type FirstSkill } from '../../data/ruler/skills';
import { TITLE_IDS } from '../../data/ruler/titles';
import { TALLIES } from '../../data/vocabulary';

const skillId = z.enum(SKILL_IDS);
const goods = z.partialRecord(itemId, amount);
const capped = (purse: keyof typeof CAPS): z.ZodInt => amount.max(CAPS[purse]!);

/** What the ruler is and owns apart from being a traveller, whose stamina and health are components. */
export const rulerSchema = z.object({
  id: z.string(),
  name: z.string(),
  level: z.int().min(1).max(MAX_LEVEL),
  exp: amount,

  soulPower: capped('soulPower'),
  /** The part of 运气 that does not come from levels. */
  luck: capped('luck'),
  prestige: capped('prestige'),
  yinde: capped('yinde'),
  yezhang: capped('yezhang'),
  karma: capped('karma'),
  coins: amount,
  crystals: amount,
  reputation: amount,
  /** The proficiency of each skill known. */
  skills: z.partialRecord(skillId, amount.max(MAX_PROFICIENCY)),
  carried: z.array(skillId),
  freeSkillsTaken: amount,
  seals: z.record(z.enum(SEAL_COLOURS), amount.max(SEALS_PER_COLOUR)),
  titles: z.array(z.enum(TITLE_IDS)),
  title: z.enum(TITLE_IDS).nullable(),
  gear: z.partialRecord(z.enum(GEAR_SLOTS), z.enum(GEAR_IDS)),
  items: goods,
  /** Rewards that met a full inventory. They move in as soon as there is room. */
  held: goods,
  strays: z.record(z.enum(GRADES), amount),
  tallies: z.partialRecord(keyOf(TALLIES), amount),
  flags: z.array(z.string()),
  /** Draws since each loot table's last rare drop. */
  pity: z.record(z.string(), amount),
});
export type Ruler = z.infer<typeof rulerSchema>;

export function newRuler(id: string, name: string, skill: FirstSkill): Ruler {
  return {
    id,
    name,
    level: 1,
    exp: 0,
    coins: START.coins,
    soulPower: START.soulPower,
    luck: 0,
    prestige: 0,
    yinde: 0,
    yezhang: 0,
    karma: 0,
    crystals: 0,
    reputation: 0,
    skills: { [skill]: 0 },
    carried: SKILLS[skill].casting ? [skill] : [],
    freeSkillsTaken: 0,
    seals: { red: 0, teal: 0, gold: 0 },
    titles: [],
    title: null,
    gear: {},
    items: { nether_tea: 2 },
    held: {},
    strays: { common: 0, rare: 0, epic: 0, legendary: 0 },
    tallies: {},
    flags: [],
    pity: {},
  };
}
