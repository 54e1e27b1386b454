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

export const FLEET_REFUSALS = {};
