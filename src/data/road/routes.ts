import type { GhostId, LaneId, RouteId } from '../ids';
import type { Need } from '../needs';
import { t, type Text } from '../text';
import type { DropTableId } from './drops';

export const TILES = {
  plain: { name: t('平路', 'Open road'), sign: '', about: t('无事发生', 'Nothing happens') },
  event: { name: t('奇遇', 'Event'), sign: '缘', about: t('祸福难料', 'For better or worse') },
  fight: { name: t('恶鬼', 'Fight'), sign: '战', about: t('经验与战利品', 'Experience and loot') },
  chest: { name: t('宝箱', 'Chest'), sign: '宝', about: t('钱币与道具', 'Coins and goods') },
  trap: { name: t('陷阱', 'Trap'), sign: '陷', about: t('损耗体力', 'Costs stamina') },
  work: { name: t('路亭', 'Work'), sign: '亭', about: t('你建在路边的', 'What you built here') },
} satisfies Record<string, { name: Text; sign: string; about: Text }>;
export type TileKind = keyof typeof TILES;
export const TILE_KINDS = Object.keys(TILES) as TileKind[];

/** The percentage of each kind of tile, in fives. */
export type TileMix = Readonly<Partial<Record<TileKind, number>>>;

export const ROAD_MIX: TileMix = { plain: 50, event: 20, fight: 15, chest: 10, trap: 5 };
export const LANE_LENGTH = 6;

export interface RouteDef {
  name: Text;
  about: Text;
  /** The place of the far end. Place 0 is the start. */
  length: number;
  /** A branch shares its parent's tiles up to and including `at`, where the escort may turn off. */
  branch?: { from: RouteId; at: number };
  /** The last place before the lanes, which are the next six. */
  forkAt?: number;
  /** Turns of incense. */
  par: number;
  /** Multiplies fees and experience. */
  worth: number;
  /** Its ghosts' level is the ruler's times `might`, plus `danger`. */
  might: number;
  danger: number;
  /** Tiles seen ahead, where the way is dim. */
  sight?: number;
  /** 阴德 can only halve bad luck here. */
  cursed: boolean;
  ghosts: readonly GhostId[];
  drops: DropTableId;
  needs: readonly Need[];
}

const TEN_RUNS: Need = { type: 'tally', tally: 'yellowSpringsRuns', at: 10 };

export const ROUTES: Record<RouteId, RouteDef> = {
  yellowSprings: {
    name: t('黄泉路', 'Yellow Springs Road'),
    about: t(
      '从阳间入口到奈何桥，彼岸花开了一路。',
      'From the door of the living to the bridge, red with spider lilies.',
    ),
    length: 30,
    forkAt: 16,
    par: 9,
    worth: 1,
    might: 1,
    danger: 0,
    cursed: false,
    ghosts: ['hungryGhost', 'paperMan', 'wisp', 'hangedGhost', 'headlessGhost', 'jiangshi'],
    drops: 'yellowSprings',
    needs: [],
  },
  lostForest: {
    name: t('迷魂林', 'Lost Forest'),
    about: t(
      '第十格拐入密林，雾重，出稀有材料与异魂。',
      'Turn off at the tenth tile: thick fog, rare materials, uncommon souls.',
    ),
    length: 30,
    branch: { from: 'yellowSprings', at: 10 },
    forkAt: 17,
    par: 9,
    worth: 2,
    might: 1.15,
    danger: 2,
    sight: 5,
    cursed: false,
    ghosts: ['foxSpirit', 'tigerThrall', 'mountainImp', 'paintedSkin', 'drownedGhost', 'wisp'],
    drops: 'lostForest',
    needs: [TEN_RUNS],
  },
  rebirthRoad: {
    name: t('轮回道', 'Rebirth Road'),
    about: t(
      '过桥之后直上轮回台，路长鬼凶，出传说材料。',
      'From the bridge up to the wheel: long, savage, rich in legendary materials.',
    ),
    length: 40,
    forkAt: 20,
    par: 12,
    worth: 4,
    might: 1.2,
    danger: 10,
    cursed: true,
    ghosts: ['yaksha', 'boneDemon', 'rakshasa', 'paintedSkin', 'jiangshi', 'wraith'],
    drops: 'rebirthRoad',
    needs: [TEN_RUNS, { type: 'building', building: 'naiheBridge', at: 1 }],
  },
  descent: {
    name: t('下地底', 'The Descent'),
    about: t('押罪魂下去，尽头有狱主把守。', 'Take sinners down. A warden waits at the bottom.'),
    length: 20,
    par: 7,
    worth: 3,
    might: 1,
    danger: 0,
    cursed: true,
    ghosts: ['hungryGhost', 'headlessGhost', 'yaksha', 'boneDemon', 'wisp'],
    drops: 'descent',
    needs: [],
  },
};

export interface LaneDef {
  name: Text;
  catch: Text;
  mix: TileMix;
  /** Multiplies the loot found in the lane. */
  loot: number;
  danger: number;
  /** Turns of incense burnt on entering; negative on a short cut. */
  toll: number;
  /** Any unguarded hit or trap costs a soul, and 阴德 can only halve bad luck. */
  cursed: boolean;
  /** A hidden lane exists on 轮回道 alone, from this much 因果值. */
  karma?: number;
}

export const LANES: Record<LaneId, LaneDef> = {
  official: {
    name: t('官道', 'Official Road'),
    catch: t('关卡盘查：烧一回合香，顺便歇脚', 'A checkpoint burns a turn, and rests you'),
    mix: { plain: 75, event: 20, chest: 5 },
    loot: 1,
    danger: 0,
    toll: 1,
    cursed: false,
  },
  wild: {
    name: t('野径', 'Wild Path'),
    catch: t('恶鬼高两级', 'Ghosts are two levels higher'),
    mix: { plain: 45, event: 20, fight: 20, chest: 10, trap: 5 },
    loot: 2,
    danger: 2,
    toll: 0,
    cursed: false,
  },
  blood: {
    name: t('血路', 'Blood Road'),
    catch: t('未防住的一击或陷阱都会丢魂', 'Any unguarded hit or trap costs a soul'),
    mix: { plain: 30, event: 20, fight: 25, chest: 15, trap: 10 },
    loot: 5,
    danger: 0,
    toll: 0,
    cursed: true,
  },
  starlit: {
    name: t('星河道', 'Starlit Way'),
    catch: t('省一回合香，却没什么可捡', 'Saves a turn, but there is little to find'),
    mix: { plain: 50, event: 35, fight: 15 },
    loot: 1,
    danger: 0,
    toll: -1,
    cursed: false,
    karma: 25,
  },
  lotus: {
    name: t('莲花渡', 'Lotus Ford'),
    catch: t('宝箱多，涉水多烧两回合香', 'Rich in chests, but wading burns two turns'),
    mix: { plain: 35, event: 15, chest: 50 },
    loot: 3,
    danger: 0,
    toll: 2,
    cursed: false,
    karma: 50,
  },
  void: {
    name: t('无间隙', 'The Gap'),
    catch: t(
      '恶鬼高五级，且与血路一样丢魂',
      'Ghosts are five levels higher, and take souls as on the Blood Road',
    ),
    mix: { plain: 15, fight: 50, chest: 35 },
    loot: 8,
    danger: 5,
    toll: 0,
    cursed: true,
    karma: 75,
  },
};

/** Tier n opens at level 20 × n. Each adds this many levels to ghosts and this share to fees and experience. */
export const TIERS = { count: 5, everyLevels: 20, danger: 6, worth: 0.5 };
export const TIER_NAMES: readonly Text[] = [
  t('寻常', 'Ordinary'),
  t('凶险', 'Perilous'),
  t('大凶', 'Dire'),
  t('绝境', 'Desperate'),
  t('无间', 'Unrelenting'),
  t('寂灭', 'Final'),
];
