/** The names of things. Saves store them, so an id never changes once it is released. */

export const BUILDING_IDS = [
  'yanwangHall',
  'naiheBridge',
  'wangchuanRiver',
  'ghostGate',
  'homeTerrace',
  'mint',
  'refinery',
  'pillShop',
  'forge',
  'hells',
  'rebirthWheel',
  'karmaMirror',
] as const;
export type BuildingId = (typeof BUILDING_IDS)[number];

export const ZONE_IDS = ['outer', 'core', 'production', 'battle', 'rebirth'] as const;
export type ZoneId = (typeof ZONE_IDS)[number];

/** The three roads that carry souls. */
export const ROAD_IDS = ['yellowSprings', 'lostForest', 'rebirthRoad'] as const;
export type RoadId = (typeof ROAD_IDS)[number];

/** Wherever an escort can walk: a road, or the descent to the rift or to a hell. */
export const ROUTE_IDS = [...ROAD_IDS, 'descent'] as const;
export type RouteId = (typeof ROUTE_IDS)[number];

/** Every fork has the first three; the rest are hidden lanes of 轮回道. */
export const LANE_IDS = ['official', 'wild', 'blood', 'starlit', 'lotus', 'void'] as const;
export type LaneId = (typeof LANE_IDS)[number];

export const GRADES = ['common', 'rare', 'epic', 'legendary'] as const;
export type Grade = (typeof GRADES)[number];

export const TRAIT_IDS = ['fresh', 'timid', 'general', 'greedy', 'sinful', 'child'] as const;
export type TraitId = (typeof TRAIT_IDS)[number];

export const SEAL_COLOURS = ['red', 'teal', 'gold'] as const;
export type SealColour = (typeof SEAL_COLOURS)[number];

/** Six lines of three: attack, guard, sense, step, build, trade. */
export const SKILL_IDS = [
  'ghost_claw',
  'wraith_bite',
  'yama_wrath',
  'magic_shield',
  'spirit_guard',
  'golden_body',
  'soul_sense',
  'soul_trace',
  'myriad_return',
  'wind_walk',
  'ghost_step',
  'blink',
  'master_builder',
  'reinforce',
  'divine_craft',
  'stewardship',
  'trade_mastery',
  'nether_commerce',
] as const;
export type SkillId = (typeof SKILL_IDS)[number];

/** The third special die, 守护骰, is no item: it comes with 鬼影迷踪. */
export const DIE_IDS = ['dice_fixed', 'dice_swift'] as const;
export type DieId = (typeof DIE_IDS)[number];

export const SUPPLY_IDS = [
  'nether_tea',
  'river_water',
  'pill_mend',
  'pill_vigor',
  'thunder_talisman',
  'incense_stick',
  'soul_banner',
] as const;
export type SupplyId = (typeof SUPPLY_IDS)[number];

/** Three common, two rare, two legendary. */
export const MATERIAL_IDS = [
  'ghost_iron',
  'spider_lily',
  'soul_dust',
  'mist_wood',
  'river_jade',
  'fate_stone',
  'hell_ember',
] as const;
export type MaterialId = (typeof MATERIAL_IDS)[number];

export const GEAR_SLOTS = ['weapon', 'robe', 'charm'] as const;
export type GearSlot = (typeof GEAR_SLOTS)[number];

export const GEAR_IDS = [
  'peach_sword',
  'ghost_claws',
  'mourning_staff',
  'soul_chain',
  'judge_brush',
  'hemp_robe',
  'paper_armor',
  'official_robe',
  'rebirth_cloak',
  'coin_string',
  'soul_bell',
  'lotus_lamp',
  'yama_seal',
] as const;
export type GearId = (typeof GEAR_IDS)[number];

/** A refined soul, which is the only kind that may be traded. */
export type BeadId = `bead_${Grade}`;
export type BookId = `book_${SkillId}`;
export type ItemId = DieId | SupplyId | MaterialId | GearId | BeadId | BookId;
export const ITEM_IDS: readonly ItemId[] = [
  ...DIE_IDS,
  ...SUPPLY_IDS,
  ...MATERIAL_IDS,
  ...GEAR_IDS,
  ...GRADES.map((grade): BeadId => `bead_${grade}`),
  ...SKILL_IDS.map((skill): BookId => `book_${skill}`),
];

/** From the first floor down: 拔舌 剪刀 铁树 孽镜 蒸笼 铜柱 刀山 冰山 油锅 牛坑 石压 舂臼 血池 枉死 磔刑 火山 石磨 刀锯. */
export const HELL_IDS = [
  'tongue',
  'scissors',
  'ironTree',
  'mirror',
  'steamer',
  'pillar',
  'blades',
  'ice',
  'oil',
  'oxPit',
  'boulder',
  'mortar',
  'bloodPool',
  'wrongful',
  'rack',
  'volcano',
  'millstone',
  'saw',
] as const;
export type HellId = (typeof HELL_IDS)[number];

/** Where a descent leads. The rift is floor 0. */
export const DEPTH_IDS = ['rift', ...HELL_IDS] as const;
export type DepthId = (typeof DEPTH_IDS)[number];

/** 饿鬼 吊死鬼 水鬼 无头鬼 画皮 狐妖 僵尸 夜叉 纸人 鬼火 伥鬼 山魈 白骨精 罗刹 厉鬼 修行高人. */
export const GHOST_IDS = [
  'hungryGhost',
  'hangedGhost',
  'drownedGhost',
  'headlessGhost',
  'paintedSkin',
  'foxSpirit',
  'jiangshi',
  'yaksha',
  'paperMan',
  'wisp',
  'tigerThrall',
  'mountainImp',
  'boneDemon',
  'rakshasa',
  'wraith',
  'hermit',
] as const;
export type GhostId = (typeof GHOST_IDS)[number];
export type BossId = `${DepthId}Warden`;
export type EnemyId = GhostId | BossId;
export const ENEMY_IDS: readonly EnemyId[] = [
  ...GHOST_IDS,
  ...DEPTH_IDS.map((depth): BossId => `${depth}Warden`),
];

/** The ruler, 孟婆, 判官, 白无常, 黑无常, 牛头, 马面, 地藏, 谛听, 钟馗, the old 阎王, a courier, and three traders. */
export const SPEAKER_IDS = [
  'ruler',
  'mengpo',
  'judge',
  'whiteWuchang',
  'blackWuchang',
  'oxHead',
  'horseFace',
  'dizang',
  'diting',
  'zhongkui',
  'oldYama',
  'courier',
  'peddler',
  'smith',
  'auctioneer',
] as const;
export type SpeakerId = (typeof SPEAKER_IDS)[number];
