import type { BuildingId } from '../ids';
import { BASIC_BUILDINGS } from './buildings/basic';
import { PRODUCTION_BUILDINGS } from './buildings/production';
import { SPECIAL_BUILDINGS } from './buildings/special';
import type { BuildingDef } from './types';

export const BUILDINGS: Record<BuildingId, BuildingDef> = {
  ...BASIC_BUILDINGS,
  ...PRODUCTION_BUILDINGS,
  ...SPECIAL_BUILDINGS,
};
