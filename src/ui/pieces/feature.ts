import { t } from '../../data/text';
import { hasPieces, offersDue } from '../../game';
import { lazy, type Feature } from '../kit';
import { Offers } from './Offers';

export const feature: Feature = {
  panels: [
    {
      id: 'pieces',
      name: t('法宝', 'Pieces'),
      order: 22,
      key: 'd',
      wide: true,
      shown: hasPieces,
      badge: offersDue,
      Body: lazy(() => import('./PiecesPanel').then((module) => module.PiecesPanel)),
    },
  ],
  Overlay: Offers,
};
