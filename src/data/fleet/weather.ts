import { t, type Text } from '../text';
import { TICKS_PER_HOUR } from '../time';
import type { StationId } from './stations';

export const WEATHER_IDS = ['clear', 'flood', 'fog', 'plague'] as const;
export type WeatherId = (typeof WEATHER_IDS)[number];

export interface WeatherDef {
  name: Text;
  about: Text;
  weight: number;
  flow: Partial<Record<StationId, number>>;
  /** Levels added to the ghosts that couriers meet. */
  danger: number;
  fee: number;
  /** A surge calls out the reserves. */
  surge: boolean;
  /** The part of each road, as shares of its length, on which works stand shut. */
  shuts: readonly [from: number, to: number] | null;
}

const CALM = { flow: {}, danger: 0, fee: 1, surge: false, shuts: null };

export const WEATHERS: Record<WeatherId, WeatherDef> = {
  clear: {
    ...CALM,
    weight: 11,
    name: t('无事', 'Clear'),
    about: t('各处照常通行。', 'Everything passes as usual.'),
  },
  flood: {
    ...CALM,
    weight: 3,
    flow: { bridge: 0.5 },
    name: t('洪水', 'Flood'),
    shuts: [0.6, 1],
    about: t(
      '水漫桥面，奈何桥通行减半；每条路的后四成，路亭停业。',
      'Water covers the bridge, which passes half as many, and shuts the works on the last two fifths of each road.',
    ),
  },
  fog: {
    ...CALM,
    weight: 3,
    flow: { ferry: 0.5 },
    danger: 1,
    name: t('大雾', 'Fog'),
    about: t('渡船减半，恶鬼高一级。', 'The ferry passes half as many, and ghosts are a level higher.'),
  },
  plague: {
    weight: 3,
    flow: { gate: 0.6 },
    danger: 3,
    fee: 1.25,
    surge: true,
    shuts: [0, 0.4],
    name: t('瘟疫', 'Plague'),
    about: t(
      '亡魂涌来：酬金多两成半，关口慢四成，恶鬼高三级；每条路的前四成，路亭封门。',
      'A surge of souls: fees are 25% higher, the gate 40% slower, ghosts three levels higher, and the works on the first two fifths of each road are shut.',
    ),
  },
};

/** Weather holds for a spell, and only troubles a fleet of `couriers` or more. */
export const FORECAST = { spellTicks: 6 * TICKS_PER_HOUR, spells: 4, couriers: 100 };
