import { t } from '../../data/text';
import { belongingsDue, pickCount } from '../../game';
import { lazy, type Feature } from '../kit';

export const feature: Feature = {
  panels: [
    {
      id: 'ruler',
      name: t('角色', 'Ruler'),
      order: 20,
      key: 'c',
      wide: true,
      badge: pickCount,
      Body: lazy(() => import('./RulerPanel').then((module) => module.RulerPanel)),
    },
    {
      id: 'bag',
      name: t('行囊', 'Bag'),
      order: 25,
      key: 'i',
      wide: true,
      badge: belongingsDue,
      Body: lazy(() => import('./bag/BagPanel').then((module) => module.BagPanel)),
    },
  ],
  Overlay: lazy(() => import('./moments/Moments').then((module) => module.Moments)),
};
