import { readFileSync } from 'node:fs';
import { scenario } from './scenario';

export const DESIGN_SAMPLE = readFileSync('tests/fixtures/saves/design-sample.json', 'utf8');

/** A realm with something of everything that time acts on. */
export function busyRealm(name = '孟婆', couriers = 40) {
  return scenario({ name })
    .level(12)
    .coins(50_000)
    .seasoned()
    .built('yanwangHall', 4)
    .built('naiheBridge', 2)
    .built('wangchuanRiver', 2)
    .built('ghostGate', 2)
    .built('mint', 1)
    .couriers(couriers);
}
