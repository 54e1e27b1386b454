import { t, type Text } from '../text';
import type { Page } from './handbook/page';
import { PIECE_PAGES } from './handbook/pieces';
import { REALM_PAGES } from './handbook/realm';
import { ROAD_PAGES } from './handbook/road';
import { VENTURE_PAGES } from './handbook/ventures';

export const HANDBOOK: Record<'road' | 'realm', readonly Page[]> = {
  road: [...ROAD_PAGES, ...PIECE_PAGES, ...VENTURE_PAGES],
  realm: REALM_PAGES,
};

/** The first two are written out above. The rest list what the ruler has met, from the game's own tables. */
export const SECTIONS = {
  road: t('行路', 'The road'),
  realm: t('治世', 'The realm'),
  ghosts: t('百鬼', 'Ghosts'),
  depths: t('地底', 'The depths'),
  events: t('见闻', 'Events'),
  lives: t('众生', 'Lives'),
  pieces: t('法宝', 'Pieces'),
} satisfies Record<string, Text>;
export type SectionId = keyof typeof SECTIONS;
