import { t } from '../../text';
import { effectAt, outputAt } from '../numbers';
import type { BuildingDef } from '../types';

const mint: BuildingDef = {
  about: t(
    '地府每小时铸出阴间币；发得出饷，鬼差的班次也更长。',
    'Strikes coins every game hour, and pays the couriers for a longer shift.',
  ),
  zone: 'production',
  maxLevel: 15,
  coins: 1200,
  growth: 1.5,
  materials: {
    3: { ghost_iron: 6 },
    6: { ghost_iron: 12, soul_dust: 8 },
    9: { river_jade: 5, fate_stone: 1 },
  },
  modifiers: (level) => [{ stat: 'minting', add: 100 * level }],
  milestones: [
    {
      level: 6,
      name: t('银库', 'The Vault'),
      about: t('所有建筑的库容都更大。', 'Every store in the realm holds more.'),
      modifiers: [{ stat: 'storeSize', times: 1.5 }],
    },
    {
      level: 9,
      name: t('饷房', 'Pay Office'),
      about: t('饷银按时发，鬼差挣得更多。', 'Paid on time, couriers earn more.'),
      modifiers: [{ stat: 'fleetFee', times: 1.05 }],
    },
  ],
};

const refinery: BuildingDef = {
  about: t(
    '把游魂炼成材料，或炼成能上魂市的魂珠。',
    'Refines strays into materials, or into beads for the soul market.',
  ),
  zone: 'production',
  maxLevel: 15,
  coins: 1000,
  growth: 1.5,
  materials: {
    3: { soul_dust: 5 },
    6: { soul_dust: 12, river_jade: 3 },
    9: { soul_dust: 20, fate_stone: 1 },
  },
  modifiers: (level) => [
    { stat: 'refineYield', times: outputAt(level) },
    { stat: 'refineSpeed', times: effectAt(level) },
  ],
  milestones: [
    {
      level: 6,
      name: t('合魂炉', 'Merging Crucible'),
      about: t(
        '几个寻常的魂，可以合炼成高一品的魂珠。',
        'Several lesser souls can be refined into one bead of the next grade.',
      ),
    },
    {
      level: 9,
      name: t('凝晶', 'Crystallising'),
      about: t('游魂可以凝成魂晶。', 'Strays can be refined into soul crystals.'),
    },
  ],
};

const pillShop: BuildingDef = {
  about: t(
    '用路上采的药炼丹、画符；丹药的效力也更好。',
    'Brews remedies and talismans from what the road yields, and makes healing stronger.',
  ),
  zone: 'core',
  maxLevel: 10,
  coins: 800,
  growth: 1.5,
  materials: {
    3: { spider_lily: 6 },
    6: { spider_lily: 12, mist_wood: 3 },
    9: { river_jade: 5, fate_stone: 1 },
  },
  modifiers: (level) => [
    { stat: 'brewSpeed', times: outputAt(level) },
    { stat: 'healing', times: effectAt(level) },
  ],
  milestones: [
    {
      level: 6,
      name: t('九转炉', 'Ninefold Furnace'),
      about: t('能炼永久增加体力的培元丹。', 'Brews the Vigour Pill, which raises stamina for good.'),
    },
    { level: 9, name: t('招魂坛', 'Summoning Altar'), about: t('能制招魂幡。', 'Makes the Soul Banner.') },
  ],
};

const forge: BuildingDef = {
  about: t(
    '打造兵器、衣袍与佩饰；常来磨一磨，攻防都有长进。',
    'Makes weapons, robes and charms, and keeps an edge on yours.',
  ),
  zone: 'production',
  maxLevel: 10,
  coins: 1500,
  growth: 1.5,
  materials: {
    3: { ghost_iron: 8 },
    6: { ghost_iron: 15, mist_wood: 4 },
    9: { ghost_iron: 20, hell_ember: 2 },
  },
  modifiers: (level) => [
    { stat: 'forgeSpeed', times: outputAt(level) },
    { stat: 'attack', add: 10 * effectAt(level) },
    { stat: 'defense', add: 10 * effectAt(level) },
  ],
  milestones: [
    {
      level: 6,
      name: t('嵌魂', 'Soul Inlay'),
      about: t('嵌入魂珠，打造史诗装备。', 'Sets soul beads into epic gear.'),
    },
    {
      level: 9,
      name: t('业火炉', 'Hellfire Hearth'),
      about: t('以业火打造传说装备。', 'Forges legendary gear over hell embers.'),
    },
  ],
};

export const PRODUCTION_BUILDINGS = { mint, refinery, pillShop, forge };
