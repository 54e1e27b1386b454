import { factor } from '../stat';
import { t } from '../text';

export const FLEET_STATS = {
  fleetFee: factor(t('鬼差酬金', 'Fleet fees')),
  bridgeFlow: factor(t('奈何桥通行', 'Flow over the bridge')),
  ferryFlow: factor(t('渡口通行', 'Flow over the ferry')),
  gateFlow: factor(t('鬼门关通行', 'Flow through the gate')),
};

export const FLEET_TALLIES = {
  couriersHired: t('雇用鬼差', 'Couriers hired'),
  courierDeliveries: t('鬼差送达', 'Courier deliveries'),
  jamsCleared: t('疏通拥塞', 'Jams cleared'),
  wraithsBeaten: t('击退厉鬼', 'Wraiths beaten'),
};

export const FLEET_REFUSALS = {
  fleetFull: t(
    '鬼差最多 {limit} 名，还能再雇 {room} 名。',
    'The fleet holds at most {limit} couriers: there is room for {room} more.',
  ),
  needsMethod: t(
    '奈何桥或忘川河到 {level} 级，有了{method}才能这样安排。',
    'That comes with “{method}”: raise the bridge or the river to level {level}.',
  ),
  sharesUneven: t('各路的份额加起来须是 100，现在是 {sum}。', 'The shares must add up to 100, not {sum}.'),
  noWraith: t('{crossing}没有厉鬼。', 'No wraith haunts the {crossing}.'),
  handsFull: t('先把眼前的事办完，再去会它。', 'Finish what is in front of you first.'),
};
