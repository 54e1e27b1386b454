import type { GearId, GearSlot, Grade } from '../ids';
import { t, type Text } from '../text';
import type { Modifier } from '../vocabulary';

export const SLOT_NAMES: Record<GearSlot, Text> = {
  weapon: t('兵器', 'Weapon'),
  robe: t('衣袍', 'Robe'),
  charm: t('佩饰', 'Charm'),
};

export interface GearDef {
  name: Text;
  about: Text;
  slot: GearSlot;
  grade: Grade;
  price: number;
  modifiers: readonly Modifier[];
}

export const GEAR: Record<GearId, GearDef> = {
  peach_sword: {
    name: t('桃木剑', 'Peachwood Sword'),
    about: t('阳间道士落下的，鬼还是怕。', 'A living priest dropped it. Ghosts still flinch.'),
    slot: 'weapon',
    grade: 'common',
    price: 600,
    modifiers: [{ stat: 'attack', add: 6 }],
  },
  ghost_claws: {
    name: t('鬼爪', 'Ghost Claws'),
    about: t('原主人不会再来要了。', 'The first owner will not be asking for them.'),
    slot: 'weapon',
    grade: 'rare',
    price: 4000,
    modifiers: [
      { stat: 'attack', add: 15 },
      { stat: 'speed', add: 3 },
    ],
  },
  mourning_staff: {
    name: t('哭丧棒', 'Mourning Staff'),
    about: t('白纸穗一响，魂力自来。', 'Soul power gathers when its paper tassels rustle.'),
    slot: 'weapon',
    grade: 'rare',
    price: 4000,
    modifiers: [
      { stat: 'attack', add: 14 },
      { stat: 'roundSoulPower', add: 4 },
    ],
  },
  soul_chain: {
    name: t('勾魂索', 'Soul-Hooking Chain'),
    about: t('黑无常的旧物，从没松过一环。', 'Black Wuchang’s old chain. No link has ever given.'),
    slot: 'weapon',
    grade: 'epic',
    price: 18000,
    modifiers: [
      { stat: 'attack', add: 36 },
      { stat: 'loot', times: 1.1 },
    ],
  },
  judge_brush: {
    name: t('判官笔', 'Judge’s Brush'),
    about: t('一笔下去，便是定论。', 'One stroke, and the matter is closed.'),
    slot: 'weapon',
    grade: 'legendary',
    price: 60000,
    modifiers: [
      { stat: 'attack', add: 70 },
      { stat: 'damage', times: 1.1 },
    ],
  },
  hemp_robe: {
    name: t('麻衣', 'Hemp Robe'),
    about: t('粗，但是挡风。', 'Coarse, but it keeps the wind out.'),
    slot: 'robe',
    grade: 'common',
    price: 500,
    modifiers: [
      { stat: 'defense', add: 6 },
      { stat: 'maxHealth', add: 15 },
    ],
  },
  paper_armor: {
    name: t('纸甲', 'Paper Armour'),
    about: t('阳间烧来的，到了这边硬如精铁。', 'Burnt for someone above. Down here it is hard as iron.'),
    slot: 'robe',
    grade: 'rare',
    price: 3600,
    modifiers: [
      { stat: 'defense', add: 20 },
      { stat: 'maxHealth', add: 40 },
    ],
  },
  official_robe: {
    name: t('蟒袍', 'Python Robe'),
    about: t('穿上它，关卡也客气三分。', 'Even checkpoints are civil to its wearer.'),
    slot: 'robe',
    grade: 'epic',
    price: 16000,
    modifiers: [
      { stat: 'defense', add: 40 },
      { stat: 'maxHealth', add: 90 },
      { stat: 'handFee', times: 1.05 },
    ],
  },
  rebirth_cloak: {
    name: t('轮回披风', 'Cloak of Rebirth'),
    about: t('用一千趟路上的风织成。', 'Woven from the wind of a thousand journeys.'),
    slot: 'robe',
    grade: 'legendary',
    price: 70000,
    modifiers: [
      { stat: 'defense', add: 70 },
      { stat: 'maxHealth', add: 160 },
      { stat: 'par', add: 1 },
    ],
  },
  coin_string: {
    name: t('五帝钱', 'String of Old Coins'),
    about: t('钱招钱。', 'Money calls to money.'),
    slot: 'charm',
    grade: 'common',
    price: 500,
    modifiers: [{ stat: 'loot', times: 1.1 }],
  },
  soul_bell: {
    name: t('引魂铃', 'Guiding Bell'),
    about: t('听见铃声，脚下就不累了。', 'Feet forget their weariness at its sound.'),
    slot: 'charm',
    grade: 'rare',
    price: 3600,
    modifiers: [{ stat: 'turnStamina', add: 2 }],
  },
  lotus_lamp: {
    name: t('莲花灯', 'Lotus Lamp'),
    about: t('照得远，也照得出好运气。', 'It throws light far, and finds good fortune in it.'),
    slot: 'charm',
    grade: 'epic',
    price: 16000,
    modifiers: [
      { stat: 'sight', add: 3 },
      { stat: 'luck', add: 2 },
      { stat: 'turnStamina', add: 2 },
    ],
  },
  yama_seal: {
    name: t('阎君印', 'Seal of Yama'),
    about: t('盖过的文书，没有鬼敢不认。', 'No ghost disputes a paper that bears it.'),
    slot: 'charm',
    grade: 'legendary',
    price: 60000,
    modifiers: [
      { stat: 'cargo', add: 1 },
      { stat: 'activeSlots', add: 1 },
      { stat: 'turnStamina', add: 3 },
    ],
  },
};
