import { FORECAST, WEATHER_IDS, WEATHERS, type WeatherId } from '../../data/fleet/weather';
import { pickWeighted, seedStream, unitOf } from '../random';

const WEIGHTS = WEATHER_IDS.map((weather) => WEATHERS[weather].weight);

/** The seed decides every spell beforehand, so a forecast is never wrong and nothing needs saving. */
export function weatherAt(seed: number, tick: number): WeatherId {
  const spell = Math.floor(tick / FORECAST.spellTicks);
  return WEATHER_IDS[pickWeighted(WEIGHTS, unitOf(seedStream(seed, spell)))];
}
