import { t } from '../../data/text';
import { realmBadge } from '../../game';
import { lazy, type Feature } from '../kit';
import { RealmNews } from './RealmNews';

export const feature: Feature = {
  panels: [
    {
      id: 'realm',
      name: t('建设', 'Realm'),
      order: 10,
      key: 'b',
      wide: true,
      badge: realmBadge,
      Body: lazy(() => import('./RealmPanel').then((module) => module.RealmPanel)),
    },
  ],
  Overlay: RealmNews,
};
