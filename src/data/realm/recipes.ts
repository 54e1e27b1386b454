import type { Cost } from '../effects';
import type { Grade, ItemId } from '../ids';
import type { StatId, TallyId } from '../vocabulary';

export const WORKSHOP_IDS = ['refinery', 'pillShop', 'forge'] as const;
export type WorkshopId = (typeof WORKSHOP_IDS)[number];

export const WORKSHOPS: Record<WorkshopId, { speed: StatId; tally: TallyId }> = {
  refinery: { speed: 'refineSpeed', tally: 'refined' },
  pillShop: { speed: 'brewSpeed', tally: 'brewed' },
  forge: { speed: 'forgeSpeed', tally: 'forged' },
};

type Goods = Partial<Record<ItemId, number>>;

export interface Recipe {
  workshop: WorkshopId;
  level: number;
  hours: number;
  cost: Cost;
  strays?: { grade: Grade; count: number };
  makes: Goods;
  crystals?: number;
}

const refine = (grade: Grade, hours: number, makes: Goods, count = 1, level = 1): Recipe => ({
  workshop: 'refinery',
  level,
  hours,
  cost: {},
  strays: { grade, count },
  makes,
});
const brew = (level: number, hours: number, coins: number, items: Goods, makes: Goods): Recipe => ({
  workshop: 'pillShop',
  level,
  hours,
  cost: { coins, items },
  makes,
});
const smith = (level: number, hours: number, coins: number, items: Goods, gear: ItemId): Recipe => ({
  workshop: 'forge',
  level,
  hours,
  cost: { coins, items },
  makes: { [gear]: 1 },
});

/** No recipe's goods sell for more than its ingredients can be bought for; a test holds that. */
const ALL = {
  sift_common: refine('common', 1, { soul_dust: 2, ghost_iron: 1 }),
  bead_common: refine('common', 1, { bead_common: 1 }),
  sift_rare: refine('rare', 2, { river_jade: 1, soul_dust: 2 }),
  bead_rare: refine('rare', 2, { bead_rare: 1 }),
  sift_epic: refine('epic', 3, { river_jade: 2, mist_wood: 2, soul_dust: 4 }),
  bead_epic: refine('epic', 3, { bead_epic: 1 }),
  sift_legendary: refine('legendary', 4, { fate_stone: 2, hell_ember: 1 }),
  bead_legendary: refine('legendary', 4, { bead_legendary: 1 }),
  merge_common: refine('common', 2, { bead_rare: 1 }, 3, 6),
  merge_rare: refine('rare', 3, { bead_epic: 1 }, 3, 6),
  crystallise: { ...refine('common', 4, {}, 4, 9), crystals: 1 },

  nether_tea: brew(1, 1, 20, { spider_lily: 1 }, { nether_tea: 2 }),
  pill_mend: brew(1, 1, 40, { spider_lily: 2 }, { pill_mend: 2 }),
  dice_swift: brew(2, 2, 40, { soul_dust: 1, ghost_iron: 1 }, { dice_swift: 3 }),
  thunder_talisman: brew(3, 2, 100, { soul_dust: 2, river_water: 1 }, { thunder_talisman: 2 }),
  incense_stick: brew(4, 3, 100, { mist_wood: 1, spider_lily: 2 }, { incense_stick: 3 }),
  pill_vigor: brew(6, 4, 1200, { river_jade: 1, spider_lily: 6, river_water: 3 }, { pill_vigor: 1 }),
  soul_banner: brew(9, 4, 2500, { mist_wood: 3, soul_dust: 8 }, { soul_banner: 1 }),

  peach_sword: smith(1, 1, 200, { ghost_iron: 2, soul_dust: 1 }, 'peach_sword'),
  hemp_robe: smith(1, 1, 200, { spider_lily: 4 }, 'hemp_robe'),
  coin_string: smith(1, 1, 200, { ghost_iron: 3 }, 'coin_string'),
  paper_armor: smith(2, 3, 1200, { mist_wood: 2, soul_dust: 7 }, 'paper_armor'),
  mourning_staff: smith(3, 3, 1200, { mist_wood: 3, ghost_iron: 6 }, 'mourning_staff'),
  soul_bell: smith(4, 3, 1200, { river_jade: 2, ghost_iron: 5 }, 'soul_bell'),
  soul_chain: smith(6, 6, 7000, { ghost_iron: 20, river_jade: 5, bead_epic: 1 }, 'soul_chain'),
  official_robe: smith(6, 6, 6500, { mist_wood: 6, soul_dust: 12, bead_epic: 1 }, 'official_robe'),
  lotus_lamp: smith(7, 6, 6000, { river_jade: 5, spider_lily: 20, bead_epic: 1 }, 'lotus_lamp'),
  judge_brush: smith(9, 12, 30_000, { hell_ember: 3, mist_wood: 10, bead_legendary: 1 }, 'judge_brush'),
  yama_seal: smith(10, 12, 30_000, { fate_stone: 4, hell_ember: 1, bead_legendary: 1 }, 'yama_seal'),
} satisfies Record<string, Recipe>;

export type RecipeId = keyof typeof ALL;
export const RECIPES: Record<RecipeId, Recipe> = ALL;
export const RECIPE_IDS = Object.keys(ALL) as RecipeId[];
