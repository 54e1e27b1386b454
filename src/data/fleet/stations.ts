import type { BuildingId } from '../ids';
import { t, type Text } from '../text';
import { TICKS_PER_HOUR } from '../time';
import type { StatId } from '../vocabulary';

/** The places that pass only so many couriers. */
export const STATION_IDS = ['gate', 'bridge', 'ferry'] as const;
export type StationId = (typeof STATION_IDS)[number];

export const CROSSING_IDS = ['bridge', 'ferry'] as const;
export type CrossingId = (typeof CROSSING_IDS)[number];

export const STATIONS: Record<StationId, { name: Text; building: BuildingId; stat: StatId }> = {
  gate: { name: t('鬼门关', 'Gate'), building: 'ghostGate', stat: 'gateFlow' },
  bridge: { name: t('奈何桥', 'Bridge'), building: 'naiheBridge', stat: 'bridgeFlow' },
  ferry: { name: t('渡口', 'Ferry'), building: 'wangchuanRiver', stat: 'ferryFlow' },
};

/** Couriers a game minute, which is a second at the standard pace, by the gate's level. */
export const GATE_FLOW = [0.5, 1, 4, 15, 60, 300];

/** Couriers that bridge and ferry carry between them before a jam, by level. At level 0 there is only the raft. */
export const CARRIED = [10, 30, 55, 135, 150, 260, 830, 1250, 2100, 5000, 6000];
export const BRIDGE_SHARE = 0.6;

/** The ferryman keeps this share of the fee for a soul from 黄泉路. */
export const FERRY_CUT = 0.2;

/** A queue is a jam once it holds `least` couriers more than pass in `turns`, and clears at a third of that. */
export const JAM = { least: 3, turns: 2, clearsAt: 1 / 3 };

export const WRAITH = {
  /** It rises when a crossing's wait has been this many turns for `brewTicks`. */
  waitTurns: 10,
  brewTicks: TICKS_PER_HOUR,
  stayTicks: 3 * TICKS_PER_HOUR,
  calmTicks: 6 * TICKS_PER_HOUR,
  flow: 0.5,
  /** For beating one. */
  merit: 10,
  reputation: 10,
};

export type MethodId = 'raft' | 'planks' | 'stone' | 'convoys' | 'cranes';

export interface Method {
  id: MethodId;
  /** The level that the bridge or the river must reach. */
  level: number;
  name: Text;
  brings: Text;
}

export const METHODS: readonly Method[] = [
  { id: 'raft', level: 0, name: t('竹筏', 'A raft'), brings: t('雇用鬼差', 'Hiring') },
  { id: 'planks', level: 1, name: t('木板桥', 'Planks'), brings: t('走桥还是摆渡', 'Bridge or ferry') },
  { id: 'stone', level: 3, name: t('石道', 'Stone lanes'), brings: t('各路分派', 'Shares between roads') },
  {
    id: 'convoys',
    level: 6,
    name: t('灯队', 'Lantern convoys'),
    brings: t('择道与设岗', 'Lanes and guards'),
  },
  {
    id: 'cranes',
    level: 9,
    name: t('纸鹤桥', 'A bridge of paper cranes'),
    brings: t('先行道与预备队', 'Priority and reserves'),
  },
];
