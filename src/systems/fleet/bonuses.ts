import { CLEARED_WAY } from '../../data/fleet/couriers';
import { t } from '../../data/text';
import type { World } from '../../ecs/world';
import type { Bonus } from '../system';

const CLEARED: Bonus = {
  name: t('开道', 'Cleared way'),
  modifiers: [{ stat: 'fleetFee', times: CLEARED_WAY.fee }],
};

export function fleetBonuses(world: World): Bonus[] {
  return world.fleet.clearedUntil === null ? [] : [CLEARED];
}
