import { REALM_PAGES } from './handbook/realm';
import { ROAD_PAGES } from './handbook/road';
import type { Page } from './handbook/page';

export const HANDBOOK: Record<'road' | 'realm', readonly Page[]> = { road: ROAD_PAGES, realm: REALM_PAGES };
