import { t } from '../../data/text';

export const LEVEL = t('{level} 级', 'Level {level}');
export const UNBUILT = t('未建', 'Not built');
export const BUILD = t('建造', 'Build');
export const UPGRADE = t('升级', 'Upgrade');
export const TOP = t('已至顶级', 'At its height');
export const ASK_BUILD = t('把{name}修到 {level} 级？', 'Take {name} to level {level}?');
export const WHEEL_WARNING = t(
  '建成轮回台，故事就按你此刻的阴德与业障写定结局。',
  'Building the wheel ends the story, by the merit and sin that you have now.',
);
