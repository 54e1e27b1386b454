import { EARLY_MISSIONS } from './missions/early';
import { LATE_MISSIONS } from './missions/late';
import type { Mission } from './types';

/** The run that closes each chapter from the fourth. 中元夜 has three. */
export const MISSIONS: readonly Mission[] = [...EARLY_MISSIONS, ...LATE_MISSIONS];

export const missionFlag = (id: string): string => `mission:${id}`;
