import type { BuildingId, ZoneId } from '../ids';
import { t, type Text } from '../text';
import type { Modifier, StatId } from '../vocabulary';

export interface Specialisation {
  building: BuildingId;
  name: Text;
  about: Text;
  /** Each has a value for the ranks reached at levels 3, 6 and 9, as far as the building goes. */
  ranks: readonly (readonly Modifier[])[];
}

const times = (stat: StatId, ...values: number[]): Modifier[] =>
  values.map((value) => ({ stat, times: value }));
const add = (stat: StatId, ...values: number[]): Modifier[] => values.map((value) => ({ stat, add: value }));

/** The 声望值 that a specialisation's blueprint costs. */
export const SPECIALISATION_BLUEPRINT: Record<ZoneId, number> = {
  outer: 50,
  core: 80,
  production: 120,
  battle: 200,
  rebirth: 0,
};

const ALL = {
  court: {
    building: 'yanwangHall',
    name: t('明镜堂', 'Court of Record'),
    about: t('案卷清楚，长进也快。', 'Keep good records, and learn from them.'),
    ranks: [times('expGain', 1.1, 1.15, 1.2), times('prestigeGain', 1.15, 1.25, 1.35)],
  },
  temple: {
    building: 'yanwangHall',
    name: t('香火殿', 'Temple of Offerings'),
    about: t('香客盈门，出手大方。', 'Fill it with open-handed pilgrims.'),
    ranks: [times('handFee', 1.05, 1.1, 1.15), times('incense', 4, 10, 25)],
  },
  wideBridge: {
    building: 'naiheBridge',
    name: t('阔桥', 'Wide Bridge'),
    about: t('桥面加宽，过得更多。', 'More couriers abreast.'),
    ranks: [times('bridgeFlow', 1.2, 1.6, 2)],
  },
  pavilion: {
    building: 'naiheBridge',
    name: t('孟婆亭', 'Meng Po’s Pavilion'),
    about: t('人人喝一碗，人人多给些。', 'Everyone stops for a bowl, and pays for it.'),
    ranks: [times('fleetFee', 1.1, 1.15, 1.2), times('handFee', 1.05, 1.08, 1.1)],
  },
  nightFerry: {
    building: 'wangchuanRiver',
    name: t('夜航船', 'Night Ferries'),
    about: t('渡船连夜不歇。', 'The boats never tie up.'),
    ranks: [times('ferryFlow', 1.2, 1.6, 2)],
  },
  dredgers: {
    building: 'wangchuanRiver',
    name: t('淘沙船', 'Dredgers'),
    about: t('河底沉着人们忘掉的好东西。', 'The riverbed is rich in things forgotten.'),
    ranks: [times('water', 2, 3, 4), times('loot', 1.1, 1.2, 1.3), times('fleetFee', 1.03, 1.06, 1.1)],
  },
  openDoors: {
    building: 'ghostGate',
    name: t('大开关门', 'Open Doors'),
    about: t('少盘问，多放行。', 'Fewer questions, more traffic.'),
    ranks: [times('gateFlow', 1.5), times('fleetFee', 1.05)],
  },
  inspectors: {
    building: 'ghostGate',
    name: t('验魂司', 'Inspectors'),
    about: t('把难得的魂挑出来留给你。', 'They keep the rarer souls back for you.'),
    ranks: [times('rareSouls', 1.4)],
  },
  spyglass: {
    building: 'homeTerrace',
    name: t('千里镜', 'Spyglass'),
    about: t('雾里也看得远，好东西藏不住。', 'It sees far into the fog, and spots what glitters.'),
    ranks: [add('sight', 3), times('rareDrops', 1.3)],
  },
  teaHouse: {
    building: 'homeTerrace',
    name: t('歇脚亭', 'Tea House'),
    about: t('喝口茶再走，挪步也从容。', 'A cup before you go leaves stamina for nudging.'),
    ranks: [add('turnStamina', 2)],
  },
  officialMint: {
    building: 'mint',
    name: t('官铸', 'Official Mint'),
    about: t('成色十足，名声也好。', 'Honest coin, and a good name.'),
    ranks: [times('minting', 2, 3, 4), times('yindeGain', 1.1, 1.2, 1.3)],
  },
  privateMint: {
    building: 'mint',
    name: t('私铸', 'Private Mint'),
    about: t('铸得多，收钱时沾业障。', 'Far more coin, and sin as you collect it.'),
    ranks: [times('minting', 3, 5, 7), add('mintSin', 6, 9, 12)],
  },
  fineSieves: {
    building: 'refinery',
    name: t('细筛', 'Fine Sieves'),
    about: t('一粒灰也不放过。', 'Not a speck is wasted.'),
    ranks: [times('refineYield', 1.3, 1.6, 2)],
  },
  gentleFire: {
    building: 'refinery',
    name: t('文火', 'Gentle Fire'),
    about: t('慢慢地炼，魂不觉得疼。', 'The souls feel nothing, and bless you for it.'),
    ranks: [add('refineMerit', 10, 20, 30), add('releaseCost', -3, -5, -7)],
  },
  tonics: {
    building: 'pillShop',
    name: t('药膳', 'Tonics'),
    about: t('天天进补，经打。', 'A daily dose makes you hard to kill.'),
    ranks: [times('maxHealth', 1.1, 1.2, 1.3), add('maxStamina', 20, 40, 60)],
  },
  elixirs: {
    building: 'pillShop',
    name: t('符水', 'Elixirs'),
    about: t('施法省力，挪步也轻快。', 'Spells and nudges both come easier.'),
    ranks: [times('castCost', 0.85, 0.75, 0.65), add('nudgeStamina', -1, -2, -3)],
  },
  edges: {
    building: 'forge',
    name: t('开锋', 'Edges'),
    about: t('先下手为强。', 'End fights sooner.'),
    ranks: [times('damage', 1.08, 1.16, 1.24)],
  },
  plates: {
    building: 'forge',
    name: t('叠甲', 'Plates'),
    about: t('后下手也不吃亏。', 'Outlast whatever comes.'),
    ranks: [times('defense', 1.2, 1.4, 1.6), times('guardShare', 0.8, 0.65, 0.5)],
  },
  harshLaw: {
    building: 'hells',
    name: t('严刑', 'Harsh Law'),
    about: t('赃物一律充公。', 'All ill-gotten goods are forfeit, to you.'),
    ranks: [times('loot', 1.15, 1.3, 1.45)],
  },
  chapel: {
    building: 'hells',
    name: t('地藏道场', 'Dizang’s Chapel'),
    about: t('听经的不只是犯人。', 'Not only the prisoners learn from the sermons.'),
    ranks: [times('expGain', 1.1, 1.15, 1.2), times('yindeGain', 1.1, 1.2, 1.3)],
  },
  brightFace: {
    building: 'karmaMirror',
    name: t('照善', 'Bright Face'),
    about: t('照见好事，好事就来。', 'Look for good, and it comes.'),
    ranks: [add('luck', 2)],
  },
  darkFace: {
    building: 'karmaMirror',
    name: t('照恶', 'Dark Face'),
    about: t('照见祸事，也照见把柄。', 'It shows trouble coming, and what people would pay to hide.'),
    ranks: [times('badEvents', 0.8), times('bribe', 1.5)],
  },
} satisfies Record<string, Specialisation>;

export type SpecialisationId = keyof typeof ALL;
export const SPECIALISATIONS: Record<SpecialisationId, Specialisation> = ALL;
export const SPECIALISATION_IDS = Object.keys(ALL) as SpecialisationId[];
