import { t } from '../../data/text';
import { hasQuests, rewardCount } from '../../game';
import { lazy, type Feature } from '../kit';
import { Goal } from './Goal';
import { StoryOverlay } from './StoryOverlay';

export const feature: Feature = {
  Goal,
  Overlay: StoryOverlay,
  panels: [
    {
      id: 'quests',
      name: t('任务', 'Quests'),
      order: 50,
      key: 'q',
      shown: hasQuests,
      badge: rewardCount,
      Body: lazy(() => import('./QuestsPanel').then((module) => module.QuestsPanel)),
    },
    {
      id: 'handbook',
      name: t('手册', 'Handbook'),
      order: 55,
      key: 'h',
      inMenu: true,
      wide: true,
      Body: lazy(() => import('./Handbook').then((module) => module.Handbook)),
    },
  ],
};
