import { ARRIVAL } from './scenes/arrival';
import { NIGHT } from './scenes/night';
import { RIVER } from './scenes/river';
import { TRACES } from './scenes/traces';
import { TRUTH } from './scenes/truth';
import type { Script } from './types';

/** One for each chapter, in order. */
export const SCRIPTS: readonly Script[] = [...ARRIVAL, ...RIVER, ...TRACES, ...TRUTH, ...NIGHT];
