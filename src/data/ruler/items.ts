import { count, gain, type Effect } from '../effects';
import {
  GEAR_IDS,
  GRADES,
  SKILL_IDS,
  type DieId,
  type Grade,
  type ItemId,
  type MaterialId,
  type SupplyId,
} from '../ids';
import { GRADE_DEFS } from '../road/souls';
import { fill, t, type Text } from '../text';
import { GEAR } from './gear';
import { SKILLS } from './skills';

export const ITEM_KINDS = {
  die: { name: t('骰子', 'Dice'), stack: 20 },
  supply: { name: t('丹药与符箓', 'Supplies'), stack: 20 },
  material: { name: t('材料', 'Materials'), stack: 99 },
  gear: { name: t('装备', 'Gear'), stack: 1 },
  bead: { name: t('魂珠', 'Soul beads'), stack: 20 },
  book: { name: t('技能书', 'Skill books'), stack: 1 },
};
export type ItemKind = keyof typeof ITEM_KINDS;

export interface ItemDef {
  name: Text;
  about: Text;
  kind: ItemKind;
  grade: Grade;
  /** The list price, in coins. */
  price: number;
  /** What using one does, and the moment at which it has a use. */
  use?: {
    when: 'tired' | 'drained' | 'hurt' | 'fighting' | 'walking' | 'growing';
    effects: readonly Effect[];
  };
}

const GOODS: Record<DieId | SupplyId | MaterialId, ItemDef> = {
  dice_fixed: {
    name: t('定魂骰', 'Fated Die'),
    about: t('掷出你指定的点数。', 'Rolls the face that you name.'),
    kind: 'die',
    grade: 'epic',
    price: 2000,
  },
  dice_swift: {
    name: t('加速骰', 'Swift Die'),
    about: t('这一掷多走两格，最多八格。', 'Adds two pips to a roll, up to eight.'),
    kind: 'die',
    grade: 'rare',
    price: 150,
  },
  nether_tea: {
    name: t('冥茶', 'Nether Tea'),
    about: t('恢复 30 点体力。', 'Restores 30 stamina.'),
    kind: 'supply',
    grade: 'common',
    price: 80,
    use: { when: 'tired', effects: [gain('stamina', 30)] },
  },
  river_water: {
    name: t('忘川水', 'River Water'),
    about: t('恢复 50 点魂力。', 'Restores 50 soul power.'),
    kind: 'supply',
    grade: 'common',
    price: 100,
    use: { when: 'drained', effects: [gain('soulPower', 50)] },
  },
  pill_mend: {
    name: t('回魂丹', 'Mending Pill'),
    about: t('恢复四成生命。', 'Restores 40% of your health.'),
    kind: 'supply',
    grade: 'common',
    price: 150,
    use: { when: 'hurt', effects: [{ type: 'heal', share: 0.4 }] },
  },
  pill_vigor: {
    name: t('培元丹', 'Vigour Pill'),
    about: t('体力上限永久 +10，最多服二十颗。', 'Raises full stamina by 10 for good, up to twenty times.'),
    kind: 'supply',
    grade: 'epic',
    price: 3000,
    use: { when: 'growing', effects: [count('vigorPills')] },
  },
  thunder_talisman: {
    name: t('五雷符', 'Thunder Talisman'),
    about: t('对全部敌人造成 150% 攻击力的伤害。', 'Strikes every enemy for 150% of attack.'),
    kind: 'supply',
    grade: 'rare',
    price: 500,
    use: { when: 'fighting', effects: [{ type: 'blast', power: 1.5 }] },
  },
  incense_stick: {
    name: t('续命香', 'Slow Incense'),
    about: t('找回一回合的香。', 'Wins back one turn of incense.'),
    kind: 'supply',
    grade: 'rare',
    price: 600,
    use: { when: 'walking', effects: [{ type: 'burn', turns: -1 }] },
  },
  soul_banner: {
    name: t('招魂幡', 'Soul Banner'),
    about: t('招来一个游魂随行。', 'Calls a wandering soul into the cargo.'),
    kind: 'supply',
    grade: 'epic',
    price: 6000,
    use: { when: 'walking', effects: [{ type: 'cargo', change: 1 }] },
  },
  ghost_iron: {
    name: t('冥铁', 'Ghost Iron'),
    about: t('摸着冰凉，怎么烧都冰凉。', 'Cold to the touch, however it is fired.'),
    kind: 'material',
    grade: 'common',
    price: 100,
  },
  spider_lily: {
    name: t('彼岸花', 'Spider Lily'),
    about: t('花与叶永不相见，入药最好。', 'Its flower never meets its leaf. The best of medicines.'),
    kind: 'material',
    grade: 'common',
    price: 60,
  },
  soul_dust: {
    name: t('魂尘', 'Soul Dust'),
    about: t('放下的心事，积成了灰。', 'What is left of cares laid down.'),
    kind: 'material',
    grade: 'common',
    price: 120,
  },
  mist_wood: {
    name: t('迷魂木', 'Mistwood'),
    about: t('年轮每数一遍都不一样。', 'Its rings never count the same twice.'),
    kind: 'material',
    grade: 'rare',
    price: 600,
  },
  river_jade: {
    name: t('忘川玉', 'River Jade'),
    about: t('被遗忘磨圆的石头。', 'A stone worn smooth by forgetting.'),
    kind: 'material',
    grade: 'rare',
    price: 800,
  },
  fate_stone: {
    name: t('三生石', 'Three-Lives Stone'),
    about: t(
      '一面前世，一面今生，一面还空着。',
      'One face for the last life, one for this, and one still blank.',
    ),
    kind: 'material',
    grade: 'legendary',
    price: 4000,
  },
  hell_ember: {
    name: t('业火', 'Hell Ember'),
    about: t('只烧罪，不烧手。', 'It burns guilt, and spares the hand.'),
    kind: 'material',
    grade: 'legendary',
    price: 5000,
  },
};

const gear = GEAR_IDS.map((id): [ItemId, ItemDef] => {
  const { name, about, grade, price } = GEAR[id];
  return [id, { name, about, kind: 'gear', grade, price }];
});

const beads = GRADES.map((grade): [ItemId, ItemDef] => [
  `bead_${grade}`,
  {
    name: fill(t('{grade}魂珠', '{grade} Soul Bead'), { grade: GRADE_DEFS[grade].name }),
    about: t('提炼过的魂魄，可以在魂市交易。', 'A refined soul, which the soul market will trade.'),
    kind: 'bead',
    grade,
    price: GRADE_DEFS[grade].price,
  },
]);

const books = SKILL_IDS.map((skill): [ItemId, ItemDef] => [
  `book_${skill}`,
  {
    name: fill(t('《{skill}》', 'Book of {skill}'), { skill: SKILLS[skill].name }),
    about: t(
      '不花钱、不论前置便能学会；已会的则增加熟练度。',
      'Teaches its skill with no cost or prerequisite, or deepens it if known.',
    ),
    kind: 'book',
    grade: 'epic',
    price: 2000,
  },
]);

export const ITEMS = { ...GOODS, ...Object.fromEntries([...gear, ...beads, ...books]) } as Record<
  ItemId,
  ItemDef
>;
