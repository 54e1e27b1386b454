import { t } from '../../data/text';
import { lazy, type Feature } from '../kit';

export const feature: Feature = {
  panels: [
    {
      id: 'road',
      name: t('路簿', 'Road book'),
      order: 60,
      key: 'l',
      inMenu: true,
      Body: lazy(() => import('./book/RoadBook').then((module) => module.RoadBook)),
    },
  ],
};
