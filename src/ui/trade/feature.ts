import { t } from '../../data/text';
import { lotsOutbid, tradeOpen } from '../../game';
import { lazy, type Feature } from '../kit';

export const feature: Feature = {
  panels: [
    {
      id: 'trade',
      name: t('冥市', 'Trade'),
      order: 40,
      key: 't',
      wide: true,
      shown: tradeOpen,
      badge: lotsOutbid,
      Body: lazy(() => import('./TradePanel').then((module) => module.TradePanel)),
    },
  ],
};
