import { t, type Text } from './text';
import { TICKS_PER_HOUR } from './time';

/** Where coins come from and go to. */
export const SOURCES = {
  fees: t('押送酬金', 'Escort fees'),
  loot: t('战利品', 'Loot'),
  events: t('奇遇', 'Events'),
  bribes: t('贿金', 'Bribes'),
  fleet: t('鬼差', 'Couriers'),
  production: t('建筑产出', 'Production'),
  quests: t('任务与成就', 'Quests and achievements'),
  building: t('营造', 'Building'),
  skills: t('技能', 'Skills'),
  crafting: t('炼制', 'Crafting'),
  shop: t('商铺', 'Merchants'),
  market: t('魂市', 'Soul market'),
  auction: t('拍卖', 'Auction'),
} satisfies Record<string, Text>;
export type Source = keyof typeof SOURCES;

/** The ledger keeps its latest pages only, so that a save stays small. */
export const LEDGER = { pageTicks: 3 * TICKS_PER_HOUR, pages: 120 };
