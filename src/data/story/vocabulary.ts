import { t } from '../text';

export const STORY_TALLIES = {
  chapters: t('完成章节', 'Chapters finished'),
};

export const STORY_REFUSALS = {};
