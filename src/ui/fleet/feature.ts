import { t } from '../../data/text';
import { fleetOpen, wraithCount } from '../../game';
import { lazy, type Feature } from '../kit';
import { FleetOverlay } from './FleetOverlay';
import { Strip } from './Strip';

export const feature: Feature = {
  Strip,
  Overlay: FleetOverlay,
  panels: [
    {
      id: 'fleet',
      name: t('鬼差', 'Fleet'),
      order: 30,
      key: 'f',
      shown: fleetOpen,
      badge: wraithCount,
      Body: lazy(() => import('./FleetPanel').then((module) => module.FleetPanel)),
    },
  ],
};
