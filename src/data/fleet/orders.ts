import type { RoadId } from '../ids';
import type { Need } from '../needs';
import { ROUTES } from '../road/routes';
import { t, type Text } from '../text';
import type { MethodId } from './stations';

/** The method that brings each standing order. */
export const ORDER_METHODS = {
  crossing: 'planks',
  shares: 'stone',
  lanes: 'convoys',
  manner: 'convoys',
  guards: 'convoys',
  priority: 'cranes',
  reserve: 'cranes',
} satisfies Record<string, MethodId>;
export type OrderId = keyof typeof ORDER_METHODS;

export const FERRY_NEED: Need = { type: 'building', building: 'wangchuanRiver', at: 1 };

/** What opens a road to couriers. A hundred transports is the achievement 熟练运输者. */
export const COURIER_ROAD_NEEDS: Record<RoadId, readonly Need[]> = {
  yellowSprings: [],
  lostForest: [FERRY_NEED, { type: 'transports', at: 100 }],
  rebirthRoad: ROUTES.rebirthRoad.needs,
};

/** How the couriers of 黄泉路 cross. The forest's always take the ferry, and 轮回道's the bridge. */
export const CROSSING_ORDERS = ['bridge', 'either', 'ferry'] as const;
export const CROSSING_NAMES: Record<(typeof CROSSING_ORDERS)[number], Text> = {
  bridge: t('只走桥', 'Bridge only'),
  either: t('桥堵则摆渡', 'Ferry if quicker'),
  ferry: t('只摆渡', 'Ferry only'),
};

export const COURIER_LANES = ['official', 'wild', 'blood'] as const;
export const LANE_ORDERS = ['any', ...COURIER_LANES] as const;
/** Left to themselves, couriers take the three lanes in these proportions. */
export const LANE_WHIM = [0.5, 0.35, 0.15];

export const MANNER_IDS = ['careful', 'bold'] as const;
export type Manner = (typeof MANNER_IDS)[number];

/** How a courier weighs an event's options: the ruler's coins found, against turns lost and fights risked. */
export const MANNERS: Record<Manner, { name: Text; coin: number; turn: number; danger: number }> = {
  careful: { name: t('求稳', 'Careful'), coin: 1, turn: 200, danger: 2000 },
  bold: { name: t('求财', 'Bold'), coin: 1, turn: 10, danger: 10 },
};

/** Guards keep souls from traps and curses, and add `power` to every blow, for a `cut` of their road's fees. */
export const GUARDS = { power: 0.5, cut: 0.15 };

/** Up to `most` percent of the fleet waits at home. In a surge each of them sets out with `cargo` souls. */
export const RESERVE = { most: 50, cargo: 2 };
