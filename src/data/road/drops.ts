import { gain, give, type Effect } from '../effects';
import type { SkillId } from '../ids';

export interface DropTable {
  /** Drawn evenly when the rare drop misses. */
  usual: readonly Effect[];
  rare: readonly Effect[];
  rareChance: number;
  /** A rare drop comes by this draw at the latest. */
  pity: number;
}

export type DropTableId = 'yellowSprings' | 'lostForest' | 'rebirthRoad' | 'descent' | 'wonder' | 'book';

const BOOKS: readonly SkillId[] = [
  'ghost_claw',
  'magic_shield',
  'spirit_guard',
  'soul_sense',
  'soul_trace',
  'wind_walk',
  'master_builder',
  'stewardship',
];

export const DROPS: Record<DropTableId, DropTable> = {
  yellowSprings: {
    usual: [
      give('spider_lily', 2),
      give('ghost_iron', 2),
      give('spider_lily'),
      give('ghost_iron'),
      give('soul_dust'),
      give('nether_tea'),
      give('pill_mend'),
    ],
    rare: [
      give('dice_swift'),
      give('peach_sword'),
      give('hemp_robe'),
      give('coin_string'),
      give('mist_wood'),
      gain('crystals', 1),
    ],
    rareChance: 0.12,
    pity: 8,
  },
  lostForest: {
    usual: [
      give('mist_wood'),
      give('mist_wood'),
      give('river_jade'),
      give('river_jade'),
      give('ghost_iron', 3),
      give('spider_lily', 3),
      give('soul_dust', 2),
    ],
    rare: [
      { type: 'stray', grade: 'epic' },
      give('river_jade', 3),
      give('mist_wood', 3),
      give('soul_bell'),
      gain('crystals', 2),
    ],
    rareChance: 0.12,
    pity: 8,
  },
  rebirthRoad: {
    usual: [
      give('fate_stone'),
      give('river_jade', 2),
      give('mist_wood', 2),
      give('ghost_iron', 4),
      give('soul_dust', 3),
    ],
    rare: [
      give('fate_stone', 3),
      give('hell_ember'),
      { type: 'stray', grade: 'legendary' },
      give('pill_vigor'),
      gain('crystals', 3),
    ],
    rareChance: 0.1,
    pity: 10,
  },
  descent: {
    usual: [give('ghost_iron', 4), give('soul_dust', 3), give('river_jade'), give('pill_mend')],
    rare: [give('hell_ember'), give('thunder_talisman', 2), gain('crystals', 2)],
    rareChance: 0.25,
    pity: 4,
  },
  wonder: {
    usual: [
      give('dice_fixed'),
      give('soul_banner'),
      give('river_jade', 2),
      give('pill_vigor'),
      gain('crystals', 2),
    ],
    rare: [give('fate_stone'), give('lotus_lamp')],
    rareChance: 0.15,
    pity: 5,
  },
  book: {
    usual: BOOKS.map((skill) => give(`book_${skill}`)),
    rare: [give('book_wraith_bite'), give('book_ghost_step'), give('book_reinforce')],
    rareChance: 0.2,
    pity: 4,
  },
};
