import type { DepthId } from '../ids';
import type { DepthDef } from '../road/types';
import { LOWER_DEPTHS } from './depths/lower';
import { UPPER_DEPTHS } from './depths/upper';

export { WARDENS } from './depths/wardens';

export const DEPTHS: Record<DepthId, DepthDef> = { ...UPPER_DEPTHS, ...LOWER_DEPTHS };
