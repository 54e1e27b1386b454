import { t } from '../../data/text';
import { lazy, type Feature } from '../kit';

export const feature: Feature = {
  panels: [
    {
      id: 'workbench',
      name: t('路亭', 'Works'),
      order: 35,
      // It has no tab, and so no key: it is opened from the map, an offer or the fleet.
      key: '',
      shown: () => false,
      Body: lazy(() => import('./Workbench').then((module) => module.Workbench)),
    },
  ],
};
