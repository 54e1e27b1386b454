import { factor, whole } from '../stat';
import { t } from '../text';

export const REALM_STATS = {
  buildCost: factor(t('营造花费', 'Building costs')),
  cooldown: factor(t('营造冷却', 'Building cooldowns')),
  storeSize: factor(t('库容', 'Size of stores')),
  offers: whole(t('额外货品', 'Extra goods on offer'), 0),
};

export const REALM_TALLIES = {
  collections: t('收取产出', 'Collections'),
  upgrades: t('升级建筑', 'Upgrades'),
  refined: t('提炼魂魄', 'Souls refined'),
  brewed: t('炼制丹药', 'Remedies brewed'),
  forged: t('锻造装备', 'Gear forged'),
  bought: t('购买', 'Purchases'),
  sold: t('出售', 'Sales'),
};

export const REALM_REFUSALS = {};
